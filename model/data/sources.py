"""The files that a run reads, each with its origin."""

import hashlib
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from model.config import Config, Record
from model.errors import InputError
from model.run import SourceRecord


class Source(Record):
    """An entry of `sources/*.yml`."""

    path: str  # within a mirror; within the configuration if `embedded`
    url: str
    publisher: str
    licence: str
    republish: bool  # whether the site may show its rows
    sha256: str | None = None  # absent for a live feed
    embedded: bool = False
    optional: bool = False  # cannot be downloaded: used where a mirror has it
    layout: str = "hustings"
    options: dict[str, Any] = {}  # what the layout's reader needs to know


@dataclass(frozen=True)
class SourceFile:
    source: Source
    path: Path
    record: SourceRecord


@dataclass
class Sources:
    """Opens sources by id, and remembers which it opened."""

    config: Config
    opened: dict[str, SourceFile] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.catalogue: dict[str, Source] = {}
        for name in self.config.names("sources/*.yml"):
            self.catalogue |= self.config.load(name, dict[str, Source])

    def available(self, source_id: str) -> bool:
        """False for an optional source that is not at hand."""
        return not self.catalogue[source_id].optional or self._path(self.catalogue[source_id]).is_file()

    def open(self, source_id: str) -> SourceFile:
        if source_id not in self.opened:
            source = self.catalogue[source_id]
            path = self._path(source)
            digest = hashlib.sha256(path.read_bytes()).hexdigest()
            if source.sha256 not in (None, digest):
                raise InputError(f"{source_id}: {path} has been altered.")
            details = source.model_dump(include={"publisher", "url", "licence", "republish"})
            self.opened[source_id] = SourceFile(source, path, SourceRecord(id=source_id, sha256=digest, **details))
        return self.opened[source_id]

    def _path(self, source: Source) -> Path:
        return self.config.path(source.path) if source.embedded else Path(os.environ["HUSTINGS_MIRROR"]) / source.path
