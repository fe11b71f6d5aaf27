"""Measuring a workbook before it is read.

A small one can unpack to gigabytes, repeat a long text in every cell, or claim a billion cells with a far corner.
"""

import io
import re
import zipfile

from model.data.limits import MAX_SHEET_CELLS, MAX_UNPACKED_BYTES, too_large
from model.errors import InputError

_TAG = re.compile(rb"<(?:\w+:)?(row|c)\b([^<>]*)>")
_ADDRESS = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]*)0*(\d{1,12})""")
_SHARED_TEXT = re.compile(rb"<(?:\w+:)?si\b")
_SHARED_USE = re.compile(rb"""t=["']s["'][^<>]*>\s*<(?:\w+:)?v>\s*(\d{1,12})""")


def repacked(data: bytes, name: str) -> io.BytesIO:
    """The workbook once it is known to be of a safe size, with errors such as #DIV/0! as text and not as blanks."""
    swollen = InputError(f"{name} unpacks to more than the limit of {MAX_UNPACKED_BYTES / 1e6:g} MB. Save it as CSV.")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise swollen
        if not any(member.lower().endswith("workbook.xml") for member in archive.namelist()):
            raise InputError(f"{name} is a zip file but not an xlsx workbook. Unpack it, or save it as xlsx or CSV.")
        parts = {}
        for member in archive.infolist():
            with archive.open(member) as file:  # stops at the stated size, and fails its checksum if that was a lie
                parts[member.filename] = file.read(member.file_size + 1)
    if any(_is_too_wide_or_long(content) for content in parts.values()):
        raise too_large(name)
    if _text_bytes(parts) > MAX_UNPACKED_BYTES:
        raise swollen

    checked = io.BytesIO()
    with zipfile.ZipFile(checked, "w") as copy:
        for part, content in parts.items():
            copy.writestr(part, content.replace(b' t="e"', b' t="str"'))
    checked.seek(0)
    return checked


def _is_too_wide_or_long(sheet: bytes) -> bool:
    """Whether the rectangle round a sheet's filled cells is. A row or cell with no address follows the last."""
    if sheet.count(b"</c>") > MAX_SHEET_CELLS:
        return True
    row = column = height = width = 0
    for tag in _TAG.finditer(sheet):
        address = _ADDRESS.search(tag[2])
        if tag[1] == b"row":
            row, column = int(address[2]) if address else row + 1, 0
            continue
        column = _column_number(address[1]) if address else column + 1
        if not tag[2].endswith(b"/"):
            height, width = max(height, int(address[2]) if address else row), max(width, column)
            if height * width > MAX_SHEET_CELLS:
                return True
    return False


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters[:8].upper():
        number = 26 * number + letter - ord("A") + 1
    return number


def _text_bytes(parts: dict[str, bytes]) -> int:
    """The size of the shared texts, counting each once for every cell that uses it."""
    shared = b"".join(content for part, content in parts.items() if part.lower().endswith("sharedstrings.xml"))
    sizes = dict(enumerate(map(len, _SHARED_TEXT.split(shared, MAX_SHEET_CELLS)[1:])))
    return sum(sizes.get(int(use[1]), 0) for content in parts.values() for use in _SHARED_USE.finditer(content))
