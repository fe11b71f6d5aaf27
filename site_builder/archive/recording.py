"""Turns a run into an entry of the archive."""

import datetime
import json
from collections.abc import Sequence
from dataclasses import replace

from model import pipeline, store
from model.changes import contents
from model.run import Run
from site_builder.archive.entry import MEASURES, Entry, RunRecord
from site_builder.data.figures import Figures
from site_builder.data.summary import summary
from site_builder.data.withholding import closed_sources, open_polls
from site_builder.inputs import Inputs
from site_builder.layout import DATED, SUMMARY
from site_builder.spreadsheet import to_csv

# A nightly run may finish after midnight, be dated for the day just ended, or go by a clock that is ahead of UTC.
GRACE = datetime.timedelta(days=1)


def is_ahead(run: Run) -> bool:
    """Whether it speaks for a day still to come. In the archive it would pass, for good, as that day's forecast."""
    return run.as_of > pipeline.today() + GRACE


def entry_for(inputs: Inputs, figures: Figures, earlier: Sequence[Entry], backfill: bool = False) -> Entry:
    """The date's latest entry if this run repeats it; otherwise a new one, which is a correction if there was one."""
    run, kind = inputs.run, inputs.election.kind
    tables = {f"{kind}.csv": to_csv(figures.table), MEASURES: to_csv(figures.measures)}
    fingerprint = store.digest(tables, sorted(contents(inputs.evidence.polls)))
    same_day = [entry for entry in earlier if entry.as_of == run.as_of]
    if same_day and same_day[-1].record.fingerprint == fingerprint:
        return same_day[-1]

    objects: dict[str, bytes] = {}
    private: dict[str, bytes] = {}
    put, polls = store.keeper(objects), inputs.evidence.polls
    closed = closed_sources(run)
    hidden = None
    if polls.used["source"].isin(closed).any() or polls.set_aside["source"].isin(closed).any():
        order = put(json.dumps(polls.used.index.tolist()).encode())
        hidden = {"polls": store.encode(polls, store.keeper(private)), "order": order}
    replay = backfill or run.as_of < pipeline.today() - GRACE
    record = RunRecord(
        run=run,
        kind=kind,
        fingerprint=fingerprint,
        method=inputs.method,
        replay=replay,
        evidence=store.encode(replace(inputs.evidence, polls=open_polls(polls, closed)), put),
        private=hidden,
        results=store.encode(inputs.results, put),
        constants={name: put(content) for name, content in inputs.constants.items()},
    )
    files = {SUMMARY: summary(inputs, figures, replay), **tables}
    revision = same_day[-1].revision + 1 if same_day else 0
    return Entry(record, revision, {name: text.encode() for name, text in files.items()}, objects, private)


def with_files(entry: Entry, site: Sequence[str]) -> Entry:
    """Note which of the site's files are this run's, so that their addresses can be kept working."""
    own = [name for name in site if name.startswith(f"{entry.record.run.election}/") and not DATED.match(name)]
    objects = dict(entry.objects)
    name = store.keeper(objects)(json.dumps(own).encode())
    return replace(entry, record=entry.record.model_copy(update={"published": name}), objects=objects)
