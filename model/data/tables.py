"""A file's table, however it was saved."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import pandas as pd

from model.data.grids import TOP_ROWS, Row, read_grid
from model.data.names import closest, fold
from model.data.problems import Problems, quoted
from model.errors import InputError


def read_table(
    path: Path,
    required: Iterable[str] = (),
    optional: Iterable[str] = (),
    *,
    name: str | None = None,
    aliases: Mapping[str, str] | None = None,
    sheet: str | int | None = None,
    header: int | None = None,
    problems: Problems | None = None,
) -> pd.DataFrame:
    """Every cell as trimmed text, empty where blank, and `line`, the line of the file on which each row starts.

    The header is the line `header`, or else the row near the top with the most known columns. Known columns, which are
    the `required`, the `optional` and the keys of `aliases`, match whatever their case, spaces and punctuation, and
    come back spelled as asked; an optional one that the file lacks is absent. Others keep their own headings, a repeat
    as `heading.1`, a blank one as `column 7`. A row with more cells than the header is left out and noted in
    `problems`, or is an error without it. `attrs["header"]` is the header's line.
    """
    name = name or (problems.name if problems else path.name)
    required = list(required)
    known = {fold(alias): column for alias, column in (aliases or {}).items()}
    known |= {fold(column): column for column in [*optional, *required]}

    def likeness(row: list[str]) -> int:
        return len({fold(cell) for cell in row if len(cell) < 100} & known.keys()) if known else sum(map(bool, row))

    grid = read_grid(path, name, likeness, sheet)
    if header is not None:
        grid = [row for row in grid if row[0] >= header]
    if not grid:
        raise InputError(
            f"{name} is empty. It needs at least a header: {', '.join(required) or 'the names of columns'}."
        )
    searched = range(min(TOP_ROWS, len(grid)) if known and header is None else 1)
    top = max(searched, key=lambda place: likeness(grid[place][1]))
    header_line, headings = grid[top]
    columns = _columns(headings, known, f"{name} line {header_line}")
    if missing := [column for column in required if column not in columns]:
        spare = [column for column in columns if column not in known.values()]
        raise InputError("\n".join(f"{name} line {header_line}: {_missing(column, spare)}" for column in missing))

    noted = problems or Problems(name)
    body = _even([row for row in grid[top + 1 :] if row[1] != headings and row[1] != ["```"]], len(columns), noted)
    if problems is None:
        noted.refuse()
    table = pd.DataFrame([row for _, row in body], columns=columns, dtype="str")
    table = table.assign(line=pd.Series([line for line, _ in body], dtype="int64"))
    table.attrs["header"] = header_line
    return table


def _columns(headings: list[str], known: dict[str, str], where: str) -> list[str]:
    exact = set(headings) & set(known.values())
    columns: list[str] = []
    for place, heading in enumerate(headings, 1):
        column = known.get(fold(heading), heading)
        if heading in exact or column in exact:  # an alias gives way to the column itself
            column = heading
        column = " ".join(column.split()) or f"column {place}"
        if column in columns and column in known.values():
            raise InputError(f"{where}: there are two {quoted(column)} columns. Remove or rename one.")
        unique, repeats = column, 0
        while unique in columns or unique == "line":
            repeats += 1
            unique = f"{column}.{repeats}"
        columns.append(unique)
    return columns


def _missing(column: str, spare: list[str]) -> str:
    near = closest(column, spare)
    remedy = f"If {quoted(near)} is that column, rename it." if near else "Add it, or restore its name."
    return f"there is no {column} column. {remedy}"


def _even(rows: list[Row], width: int, problems: Problems) -> list[Row]:
    even = []
    for line, row in rows:
        if len(row) == width:
            even.append((line, row))
        elif any(row[width:]):
            problems.add(
                line,
                f"the row has {len(row)} cells and the header {width}. Put quotes round a cell that holds a comma.",
            )
        else:
            even.append((line, row[:width] + [""] * (width - len(row))))
    return even
