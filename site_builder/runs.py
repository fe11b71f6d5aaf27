"""One election's run: its forecast, its figures, its place in the archive, and what has changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from model.changes import CAUSES, PollChanges, Snapshot, compare_polls, split_move
from model.progress import step
from site_builder import fitting
from site_builder.archive import Entry
from site_builder.archive.entry import comparable
from site_builder.archive.recording import entry_for, is_ahead
from site_builder.data.draws import as_published
from site_builder.data.figures import DECIMALS, Figures, summarise
from site_builder.inputs import Inputs
from site_builder.workspace import Workspace


@dataclass(frozen=True)
class Completed:
    """`entries` are the archive's up to this run's own, which is last. `previous` is the latest of an earlier date."""

    inputs: Inputs
    figures: Figures
    entries: list[Entry]
    previous: Entry | None
    changes: pd.DataFrame
    polls: PollChanges | None  # against the last run, even one of the same date
    ahead: bool  # whether its own entry is new and dated in the future, and so is kept out of the archive

    @property
    def entry(self) -> Entry:
        return self.entries[-1]

    @property
    def archived(self) -> list[Entry]:
        return self.entries[:-1] if self.ahead else self.entries


def complete(inputs: Inputs, forecast: Any, earlier: Sequence[Entry], workspace: Workspace) -> Completed:
    """`forecast` is as published, and `earlier` are the archive's entries up to the as-of date."""
    figures = summarise(forecast, fitting.expected(inputs, workspace))
    entry = entry_for(inputs, figures, earlier)
    others = [each for each in earlier if each is not entry]
    alike = comparable(earlier, inputs.run)
    previous = next((each for each in reversed(alike) if each.as_of < entry.as_of), None)

    def evidence_of(old: Entry) -> Any:
        return workspace.archive.evidence(old, lambda: inputs.evidence.polls)

    def split() -> pd.DataFrame:
        assert previous is not None
        with step(f"Comparing with the run of {previous.as_of}"):
            before = _snapshot(previous, evidence_of(previous), previous.record.method)
            now = _snapshot(entry, inputs.evidence, inputs.method)
            return split_move(before, now, lambda evidence: inputs.expect(evidence).round(DECIMALS)).reset_index()

    changes = pd.DataFrame({"subject": pd.Series(dtype=str), **dict.fromkeys([*CAUSES, "total"], 0.0)})
    if previous:
        name = f"since-{previous.as_of}-{previous.record.fingerprint[:16]}-{previous.record.method[:16]}"
        changes = fitting.kept(inputs, workspace, name, pd.DataFrame, split)
    polls = compare_polls(evidence_of(alike[-1]).polls, inputs.evidence.polls) if alike else None
    ahead = is_ahead(inputs.run) and len(others) == len(earlier)
    return Completed(inputs, figures, [*others, entry], previous, changes, polls, ahead)


def published_forecast(inputs: Inputs, workspace: Workspace) -> Any:
    return as_published(fitting.fit(inputs, workspace))


def _snapshot(entry: Entry, evidence: Any, method: str) -> Snapshot:
    return Snapshot(evidence, method, entry.measure("mean"), entry.measure("expected"))
