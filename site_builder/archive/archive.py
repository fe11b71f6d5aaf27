"""The `archive/` folder, which is only ever added to."""

import datetime
import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from model import pipeline, store
from model.data.polls import Polls
from model.errors import InputError
from model.run import SourceRecord
from site_builder.archive.entry import RECORD, Entry, RunRecord
from site_builder.data.withholding import closed_sources, restored

RESTORE = "Restore it from a backup of the archive."


@dataclass(frozen=True)
class Archive:
    """A run is in `runs/<election>/<date>/<revision>/`.

    Poll rows that may not be republished go under `private/`, which git is told to ignore, so that the rest can be
    kept in a public repository.
    """

    root: Path

    def folders(self, election: str, until: datetime.date = datetime.date.max) -> list[Path]:
        """Of the election's runs up to a date, oldest first."""
        found = (self.root / "runs" / election).glob("????-??-??/[0-9]*/")
        kept = [path for path in found if path.name.isdecimal() and path.parent.name <= until.isoformat()]
        return sorted(kept, key=lambda path: (path.parent.name, int(path.name)))

    def entries(self, election: str, until: datetime.date = datetime.date.max) -> list[Entry]:
        return [read_entry(folder) for folder in self.folders(election, until)]

    def elections(self) -> list[str]:
        return sorted(folder.name for folder in self.root.glob("runs/*/"))

    def last_counts(self, election: str) -> list[SourceRecord]:
        """Each feed as it was at the latest run that counted its polls and was not a backfill."""
        runs = [entry.record.run for entry in self.entries(election) if entry.record.published]
        return list({each.id: each for run in runs for each in run.sources if each.polls is not None}.values())

    def add(self, entry: Entry) -> None:
        """Whole or not at all: the run's folder appears in one step, after everything that it names.

        The caller holds the working folder's lock.
        """
        folder = self.root / "runs" / entry.record.run.election / str(entry.as_of) / str(entry.revision)
        for left_by_a_kill in self.root.glob(".part-*"):
            shutil.rmtree(left_by_a_kill)
        if folder.exists():
            return
        self.root.mkdir(parents=True, exist_ok=True)
        files = {self._object(name): content for name, content in entry.objects.items()}
        files[self.root / ".gitattributes"] = b"* -text\n"  # a changed line ending would change a hash
        if entry.private:
            files[self.root / "private" / ".gitignore"] = b"*\n"
            files |= {self.root / "private" / name: content for name, content in entry.private.items()}
        with tempfile.TemporaryDirectory(dir=self.root, prefix=".part-") as scratch:
            (Path(scratch) / ".gitignore").write_text("*\n")  # in case a kill leaves private rows here
            for path, content in files.items():
                if not path.is_file():
                    _move(_written(Path(scratch) / "object", content), path)
            (run := Path(scratch) / "run").mkdir()
            for name, content in {RECORD: entry.record.model_dump_json(indent=1).encode(), **entry.files}.items():
                _written(run / name, content)
            _move(run, folder)

    def read(self, name: str) -> bytes:
        try:
            return store.read_checked(self._object(name))
        except (OSError, ValueError) as error:
            raise InputError(f"{self._object(name)} is missing or damaged. {RESTORE}") from error

    def evidence(self, entry: Entry, current: Callable[[], Polls]) -> Any:
        """If `private/` was not kept, its polls are taken from `current`, those that the sources hold now."""
        record = entry.record
        evidence = store.decode(record.evidence, pipeline.part(record.kind, "evidence"), self.read)
        if record.private is None:
            return evidence
        try:
            polls = store.decode(record.private["polls"], Polls, self._read_private)
        except FileNotFoundError:
            order = json.loads(self.read(record.private["order"]))
            polls = restored(evidence.polls, current(), order, closed_sources(record.run))
        return replace(evidence, polls=polls)

    def results(self, entry: Entry) -> Any:
        stored = entry.record.results
        return stored and store.decode(stored, pipeline.part(entry.record.kind, "result_table"), self.read)

    def published(self, entries: Iterable[Entry]) -> set[str]:
        """Every file that these runs published."""
        lists = {entry.record.published for entry in entries} - {""}
        return {file for name in lists for file in json.loads(self.read(name))}

    def _object(self, name: str) -> Path:
        return self.root / "objects" / name[:2] / name

    def _read_private(self, name: str) -> bytes:
        try:
            return store.read_checked(self.root / "private" / name)
        except ValueError as error:
            raise InputError(f"{error}. {RESTORE}") from error


def read_entry(folder: Path) -> Entry:
    try:
        keys = json.loads((folder / RECORD).read_bytes())
        if isinstance(keys, dict) and keys.get("format", 1) != 1:
            raise InputError(
                f"{folder / RECORD} is in format {keys['format']}, and this release reads format 1. Upgrade Hustings."
            )
        record = RunRecord.model_validate(keys)
        files = {name: (folder / name).read_bytes() for name in ("summary.json", "measures.csv", f"{record.kind}.csv")}
    except (OSError, ValueError) as error:
        raise InputError(f"The archived run in {folder} is incomplete or damaged. {RESTORE}") from error
    return Entry(record, int(folder.name), files)


def _written(path: Path, content: bytes) -> Path:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    return path


def _move(path: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    path.rename(target)
