"""One archived run."""

import datetime
import io
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import pandas as pd

from model.config import Record
from model.data.sources import OWN_FILE
from model.run import Run
from site_builder.spreadsheet import read_csv

RECORD = "run.json"
MEASURES = "measures.csv"


class RunRecord(Record):
    """`run.json`. Tables and files are named by their sha256, and kept once for all runs under `objects/`."""

    format: Literal[1] = 1
    run: Run
    kind: str
    fingerprint: str  # of the polls and the figures: a run of the same date with another is a correction
    method: str
    replay: bool  # whether it was made after the date that it speaks for
    evidence: dict[str, Any]  # with only the polls that may be republished
    private: dict[str, Any] | None  # all the polls, where those are not all of them; kept under `private/`
    results: Any
    constants: dict[str, str]
    published: str = ""  # the list of the files that it put on the site; none for a backfill


@dataclass(frozen=True)
class Entry:
    """`files` are those that the site publishes for the date. `objects` and `private` are yet to be stored."""

    record: RunRecord
    revision: int  # 0, then each correction's number
    files: dict[str, bytes]
    objects: dict[str, bytes] = field(default_factory=dict)
    private: dict[str, bytes] = field(default_factory=dict)

    @property
    def as_of(self) -> datetime.date:
        return self.record.run.as_of

    @property
    def folder(self) -> str:
        """From the top of the site."""
        correction = f"correction-{self.revision}/" if self.revision else ""
        return f"{self.record.run.election}/archive/{self.as_of}/{correction}"

    @cached_property
    def measures(self) -> pd.DataFrame:
        return read_csv(io.BytesIO(self.files[MEASURES]), numeric=["value"])

    def measure(self, name: str) -> pd.Series:
        return self.measures[self.measures["measure"] == name].set_index("subject")["value"]


def comparable(entries: Sequence[Entry], run: Run) -> list[Entry]:
    """Those that `run` may be set beside: a trial made with `--polls` is no part of the configured sources' story."""
    return [entry for entry in entries if _is_trial(run) or not _is_trial(entry.record.run)]


def _is_trial(run: Run) -> bool:
    return any(source.id == OWN_FILE for source in run.sources)
