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

from model.data.limits import MAX_BYTES, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES, too_large
from model.data.workbooks import repacked
from model.errors import InputError
from model.text_file import decode, read_bytes

SHEET_ROWS, SHEET_COLUMNS = 1_048_576, 16_384  # a spreadsheet may save all of its empty ones
TOP_ROWS = 50  # how far down the header may be

_END = "\0"  # put after the last line, where only a quote that is still open can take it in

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
    grid, width = [], 0
    for row in islice((row for row in rows if any(row[1])), limit):
        grid.append(row)
        width = max(width, len(row[1]))
        if len(grid) > MAX_ROWS or width > MAX_COLUMNS or width * len(grid) > MAX_CELLS:
            raise too_large(name)
    return grid


def is_web_page(start: str) -> bool:
    return bool(
        re.match(r"\ufeff?\s*(<\?xml[^>]*>\s*)?<(!doctype|!--|html|head|body|meta|script|title|div|h1)", start, re.I)
    )


def _best(rows: Iterable[Row], likeness: Likeness) -> int:
    return max((likeness(row) for _, row in islice((row for row in rows if any(row[1])), TOP_ROWS)), default=0)


def _delimited(text: str, name: str, likeness: Likeness) -> Iterator[Row]:
    if is_web_page(text[:1000]):
        raise InputError(f"{name} is a web page, not a table. Save the data itself as CSV.")
    top = text[:100_000].splitlines()[:2000]
    separator = max(
        ",;\t|",
        key=lambda mark: _best(enumerate(next(csv.reader([line], delimiter=mark), []) for line in top), likeness),
    )
    _check_extent(text, separator, name)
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


def _check_extent(text: str, separator: str, name: str) -> None:
    """Refuse by counting, before any cell is built."""
    if max(text.count("\n"), text.count("\r")) > SHEET_ROWS + 1 or text.count(separator) > 2 * MAX_CELLS:
        raise too_large(name)
    rows = cells = 0
    for line in re.finditer(r"[^\r\n]+", text):
        marks = line[0].count(separator)
        if marks < len(line[0]):
            rows, cells = rows + 1, cells + marks
        if rows > MAX_ROWS + 1 or cells > MAX_CELLS or marks > SHEET_COLUMNS:
            raise too_large(name)


def _swallowed_row(cell: str, separator: str, cells: int) -> bool:
    """Whether a quoted cell's later lines look like rows of the table, as they do when its quote was never closed."""
    enough = max(4, cells - 1)
    return cell.endswith(_END) or any(
        len(re.findall(rf"{re.escape(separator)}\S", part)) >= enough for part in cell.splitlines()[1:]
    )


def _workbook(data: bytes, name: str, likeness: Likeness, sheet: str | int | None) -> Iterator[Row]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(repacked(data, name))

        def rows(title: str) -> Iterator[Row]:
            cells = book.get_sheet_by_name(title, load_merged_cells=False).to_python(skip_empty_area=False)
            return ((line, [_text(cell) for cell in row]) for line, row in enumerate(cells, 1))

        if sheet is not None:
            return rows(book.sheet_names[sheet] if isinstance(sheet, int) else sheet)
        titles = book.sheet_names
        return rows(titles[0] if len(titles) == 1 else max(titles, key=lambda title: _best(rows(title), likeness)))
    except (CalamineError, zipfile.BadZipFile, zlib.error, IndexError, RuntimeError, EOFError) as error:
        raise InputError(f"{name} cannot be read as a workbook ({error}). Save it again as xlsx or CSV.") from error


def _parquet(data: bytes, name: str) -> Iterator[Row]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        file = pq.ParquetFile(io.BytesIO(data))
        shape = file.metadata
        unpacked = sum(shape.row_group(group).total_byte_size for group in range(shape.num_row_groups))
        if shape.num_rows > MAX_ROWS or shape.num_rows * shape.num_columns > MAX_CELLS or unpacked > MAX_UNPACKED_BYTES:
            raise too_large(name)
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
