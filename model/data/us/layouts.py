"""Choosing a source's reader."""

from collections.abc import Mapping
from typing import TypeVar

from model.data.sources import SourceFile
from model.errors import InputError

Reader = TypeVar("Reader")


def reader_for(file: SourceFile, key: str, readers: Mapping[str, Reader]) -> Reader:
    """The reader of a source that an election's file lists under `key`."""
    if file.source.layout not in readers:
        raise InputError(
            f"The source {file.record.id} is listed under {key}, but its layout is {file.source.layout}. "
            f"Give it one of: {', '.join(readers)}."
        )
    return readers[file.source.layout]
