"""The rows of a CSV, TSV, workbook or Parquet file as text, each with its line, within limits."""

import csv
import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

from model.errors import InputError
from model.text_file import decode, read_bytes

# The largest real feed has 4 MB, 33,000 rows and 52 columns.
MAX_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_ROWS = 500_000
MAX_COLUMNS = 1_000
MAX_CELLS = 10_000_000
TOP_ROWS = 50  # how far down the header may be

_END = "\0"  # put after the last line, where only a quote that is still open can take it in
_TAG = re.compile(rb"<(?:\w+:)?(row|c)\b([^<>]*)>")
_ADDRESS = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]*)0*(\d{1,12})""")

Row = tuple[int, list[str]]
Likeness = Callable[[list[str]], int]  # how much a row looks like the header


def read_grid(
    path: Path, name: str, likeness: Likeness, sheet: str | int | None = None, limit: int | None = None
) -> list[Row]:
    """Every row that has anything in it. The separator or sheet is the one that shows the likeliest header."""
    data = read_bytes(path, name, MAX_BYTES)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(f"{name} is an old or password-protected Excel file. Save it as xlsx or CSV, unprotected.")
    if data.startswith(b"PK\x03\x04"):
        rows = _workbook(data, name, likeness, sheet)
    elif data.startswith(b"PAR1"):
        rows = _parquet(data, name)
    else:
        rows = _delimited(decode(data, name), name, likeness)
    grid, cells = [], 0
    for line, row in rows:
        cells += len(row)
        if len(grid) > MAX_ROWS or len(row) > MAX_COLUMNS or cells > MAX_CELLS:
            raise _too_large(name)
        if any(row):
            grid.append((line, row))
        if len(grid) == limit:
            break
    return grid


def is_web_page(start: str) -> bool:
    return bool(
        re.match(r"\ufeff?\s*(<\?xml[^>]*>\s*)?<(!doctype|!--|html|head|body|meta|script|title|div|h1)", start, re.I)
    )


def _too_large(name: str) -> InputError:
    return InputError(
        f"{name} is past the limit of {MAX_ROWS:,} rows, {MAX_COLUMNS:,} columns or {MAX_CELLS:,} cells. "
        "Remove what is not needed."
    )


def _best(rows: Iterable[Row], likeness: Likeness) -> int:
    return max((likeness(row) for _, row in islice((row for row in rows if any(row[1])), TOP_ROWS)), default=0)


def _delimited(text: str, name: str, likeness: Likeness) -> Iterator[Row]:
    if is_web_page(text[:1000]):
        raise InputError(f"{name} is a web page, not a table. Save the data itself as CSV.")
    if (
        max(text.count("\n"), text.count("\r")) > 3 * MAX_ROWS
    ):  # a sheet saved with its million empty rows is within this
        raise _too_large(name)
    top = text[:100_000].splitlines()[:2000]
    separator = max(
        ",;\t|",
        key=lambda mark: _best(enumerate(next(csv.reader([line], delimiter=mark), []) for line in top), likeness),
    )
    if text.count(separator) > 2 * MAX_CELLS:
        raise _too_large(name)
    reader = csv.reader(io.StringIO(f"{text}\n{_END}", newline=""), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            if row == [_END]:
                return
            if reader.line_num > line and any(_swallowed_row(cell, separator, len(row)) for cell in row):
                raise csv.Error
            yield line, [cell.strip() for cell in row]
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f'{name} line {line}: a cell runs on and on. Look for a " that is never closed.') from error


def _swallowed_row(cell: str, separator: str, cells: int) -> bool:
    """Whether a quoted cell's later lines look like rows of the table, as they do when its quote was never closed."""
    enough = max(4, cells - 1)
    return cell.endswith(_END) or any(
        len(re.findall(rf"{re.escape(separator)}\S", part)) >= enough for part in cell.splitlines()[1:]
    )


def _workbook(data: bytes, name: str, likeness: Likeness, sheet: str | int | None) -> Iterator[Row]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        _check_unpacked(data, name)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))

        def rows(title: str) -> Iterator[Row]:
            cells = book.get_sheet_by_name(title, load_merged_cells=False).to_python(skip_empty_area=False)
            return ((line, [_text(cell) for cell in row]) for line, row in enumerate(cells, 1))

        if sheet is not None:
            return rows(book.sheet_names[sheet] if isinstance(sheet, int) else sheet)
        titles = book.sheet_names
        return rows(titles[0] if len(titles) == 1 else max(titles, key=lambda title: _best(rows(title), likeness)))
    except (CalamineError, zipfile.BadZipFile, zlib.error, IndexError, RuntimeError, EOFError) as error:
        raise InputError(f"{name} cannot be read as a workbook ({error}). Save it again as xlsx or CSV.") from error


def _check_unpacked(data: bytes, name: str) -> None:
    """A small workbook can unpack to gigabytes, or claim a sheet of a billion cells by using its far corner."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(
                f"{name} unpacks to more than the limit of {MAX_UNPACKED_BYTES / 1e6:g} MB. Save it as CSV."
            )
        if not any(member.lower().endswith("workbook.xml") for member in archive.namelist()):
            raise InputError(f"{name} is a zip file but not an xlsx workbook. Unpack it, or save it as xlsx or CSV.")
        for member in archive.infolist():
            with archive.open(member) as file:  # stops at the stated size, and fails its checksum if that was a lie
                content = file.read(member.file_size + 1)
            if _extent(content) > MAX_CELLS:
                raise _too_large(name)


def _extent(sheet: bytes) -> int:
    """The cells in the rectangle that holds a sheet's filled ones. A row or cell with no address follows the last."""
    row = column = height = width = 0
    for tag in _TAG.finditer(sheet):
        address = _ADDRESS.search(tag[2])
        if tag[1] == b"row":
            row, column = int(address[2]) if address else row + 1, 0
            continue
        column = _column_number(address[1]) if address else column + 1
        if not tag[2].endswith(b"/"):
            height, width = max(height, int(address[2]) if address else row), max(width, column)
            if height * width > MAX_CELLS:
                break
    return height * width


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters[:8].upper():
        number = 26 * number + letter - ord("A") + 1
    return number


def _parquet(data: bytes, name: str) -> Iterator[Row]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        file = pq.ParquetFile(io.BytesIO(data))
        shape = file.metadata
        unpacked = sum(shape.row_group(group).total_byte_size for group in range(shape.num_row_groups))
        if shape.num_rows > MAX_ROWS or shape.num_rows * shape.num_columns > MAX_CELLS or unpacked > MAX_UNPACKED_BYTES:
            raise _too_large(name)
        table = file.read()
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"{name} cannot be read as Parquet ({error}). Download or save it again.") from error
    columns = [[_text(cell) for cell in column.to_pylist()] for column in table.columns]
    return enumerate([table.column_names, *map(list, zip(*columns, strict=True))], 1)


def _text(cell: object) -> str:
    if isinstance(cell, str):
        return cell.strip()
    if cell is None or cell != cell:
        return ""
    if isinstance(cell, float):
        return f"{cell:.15g}"  # the digits that a spreadsheet shows
    if isinstance(cell, datetime.datetime):
        return cell.isoformat(" ").removesuffix(" 00:00:00")
    return str(cell)
