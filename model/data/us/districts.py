"""The presidential vote by congressional district, on each set of lines."""

import pandas as pd

from model.data.sources import SourceFile, Sources
from model.errors import InputError

_COLUMNS = ["lines", "district", "year", "share", "votes"]
_DISTRICT = r"[A-Z]{2}-(?:\d+|AL)"


def read_districts(source_ids: list[str], sources: Sources) -> pd.DataFrame:
    """`lines` (an election that used them), `state`, `district`, `year`, the Democratic two-party `share`, `votes`."""
    tables = []
    for source_id in source_ids:
        file = sources.open(source_id)
        if file.source.layout not in _READERS:
            raise InputError(
                f"The source {source_id} is listed under districts, but its layout is {file.source.layout}. "
                f"Give it one of: {', '.join(_READERS)}."
            )
        tables.append(_READERS[file.source.layout](file).reindex(columns=_COLUMNS))
    table = pd.concat(tables, ignore_index=True).dropna(subset="share") if tables else pd.DataFrame(columns=_COLUMNS)
    codes = table.district.astype(str)
    return table.assign(state=codes.str[:2], district=codes.str[3:].replace("AL", "1").astype(int))


def _workbook(file: SourceFile) -> pd.DataFrame:
    """The Downballot's sheets. The options give each year's Democratic column; the Republican one follows it."""
    options = file.source.options
    book = pd.read_excel(file.path, sheet_name=[0, 1], header=None, engine="calamine")
    percentages, totals = (sheet[sheet[0].astype(str).str.fullmatch(_DISTRICT)].set_index(0) for sheet in book.values())

    def pair(sheet: pd.DataFrame, letter: str) -> pd.DataFrame:
        first = ord(letter) - ord("A")
        return sheet[[first, first + 1]].apply(pd.to_numeric, errors="coerce")

    years = []
    for year, letter in options["percentages"].items():
        both = pair(percentages, letter)
        table = pd.DataFrame({"year": year, "share": both.iloc[:, 0] / both.sum(axis=1, skipna=False)})
        if year in options["votes"]:
            table["votes"] = pair(totals, options["votes"][year]).sum(axis=1, skipna=False)
        years.append(table)
    return pd.concat(years).rename_axis("district").reset_index().assign(lines=options["lines"])


def _own(file: SourceFile) -> pd.DataFrame:
    """`lines,district,year,dem,rep`, in percent or in votes."""
    rows = pd.read_csv(file.path)
    return rows.assign(share=rows.dem / (rows.dem + rows.rep))


_READERS = {"downballot": _workbook, "districts": _own}
