"""Other people's files of party-vote polls. Each layout is brought to one table of text, which is read one way."""

import datetime
import re

import pandas as pd
import yaml

from model.config import Record
from model.data import cells
from model.data.names import fold
from model.data.poll_file import MAX_FIELD_DAYS, MAX_SAMPLE, MAX_TOTAL, MIN_TOTAL
from model.data.polls import Polls
from model.data.problems import Problems
from model.data.sources import SourceFile
from model.data.tables import read_table
from model.errors import InputError
from model.yaml_file import read_yaml_nodes

FIELDS = ["pollster", "sponsor", "start_date", "end_date", "published", "sample_size"]


class Refusal(Record):
    cells: dict[str, str]
    reason: str


class Until(Record):
    date: datetime.date
    reason: str


class Layout(Record):
    """A source's `options`."""

    columns: dict[str, str] = {}  # the heading of each of FIELDS that the file has
    required: list[str] = []  # parties that must have a column, so that a renamed one is noticed
    party: str = "party"  # with a row per party: the headings of its name and its share
    share: str = "share"
    scale: float = 1  # 100 if shares are fractions
    refuse: list[Refusal] = []
    until: Until | None = None


def _party_columns(file: SourceFile, layout: Layout, problems: Problems) -> pd.DataFrame:
    """A row per poll."""
    table = read_table(file.path, [*layout.columns.values(), *layout.required], problems=problems)
    return table.rename(columns={heading: name for name, heading in layout.columns.items()})


def _party_rows(file: SourceFile, layout: Layout, problems: Problems) -> pd.DataFrame:
    """A row per poll and party."""
    required = [layout.party, layout.share]
    table = _party_columns(file, layout.model_copy(update={"required": required}), problems)
    survey = list(layout.columns)
    table["version"] = table.groupby([*survey, layout.party]).cumcount()
    shares = table.pivot(index=[*survey, "version"], columns=layout.party, values=layout.share).fillna("")
    places = table.groupby([*survey, "version"])["line"].agg(line="min", rows="size")
    return places.join(shares).sort_values("line").reset_index()


def _nixinova(file: SourceFile, layout: Layout, problems: Problems) -> pd.DataFrame:
    """Lists of polls by election year. It is read as text, since a day of 00, which means unknown, is no YAML date."""
    top = read_yaml_nodes(file.path, file.name)
    if not isinstance(top, yaml.MappingNode) or not all(isinstance(year, yaml.SequenceNode) for _, year in top.value):
        raise InputError(f"{file.name} is not a list of polls for each election, so its layout may have changed.")
    rows = []
    for entry in (entry for _, year in top.value for entry in year.value):
        line = entry.start_mark.line + 1
        values = {str(key.value): value for key, value in entry.value} if isinstance(entry, yaml.MappingNode) else {}
        dates = values.pop("date", None)
        days = [_text(day) for day in (dates.value if isinstance(dates, yaml.SequenceNode) else [dates] * bool(dates))]
        row = {key: _text(value) for key, value in values.items()}
        if not days:
            problems.add(line, "the entry has no date.")
            continue
        start, end = _known_days(days[0], days[-1])
        pollster = row.pop("org", "result" if len(days) == 1 and "n" not in row else "")
        size = row.pop("n", "")
        rows.append(
            row | {"pollster": pollster, "start_date": start, "end_date": end, "sample_size": size, "line": line}
        )
    table = pd.DataFrame(rows).fillna("")
    for column in layout.required:
        if column not in table or (table[column] == "").mean() > 0.5:
            raise InputError(f"{file.name}: most polls lack {column}, so its layout may have changed.")
    return table


def _text(node: yaml.Node) -> str:
    return "(a list)" if not isinstance(node, yaml.ScalarNode) else "" if node.value == "~" else str(node.value)


def _known_days(start: str, end: str) -> tuple[str, str]:
    """An unknown first day is the month's first. From one month's 00 to the next month's means all of the first."""
    if re.fullmatch(r"(19|20)\d\d-(0[1-9]|1[0-2])-00", end):
        month = pd.Period(end[:7], "M")
        whole_month_before = start.endswith("-00") and start < end
        end = f"{(month - int(whole_month_before)).end_time:%F}"
    return re.sub("-00$", "-01", start), end


LAYOUTS = {"party-columns": _party_columns, "party-rows": _party_rows, "nixinova": _nixinova}


def read_feed(file: SourceFile, layout: Layout, codes: dict[str, str]) -> Polls:
    """`codes` gives the party for each spelling. Columns for any other party are passed over."""
    problems = Problems(file.name)
    table = LAYOUTS[file.source.layout](file, layout, problems)
    rows = len(table) + len(problems.lines)
    table = table.assign(**{field: "" for field in FIELDS if field not in table})
    reason = pd.Series("", table.index, dtype="str")
    for refusal in layout.refuse:
        matches = table.reindex(columns=list(refusal.cells)).eq(pd.Series(refusal.cells)).all(axis=1)
        reason[matches] = refusal.reason
    reason[(reason == "") & cells.blank(table["end_date"])] = "no dates of fieldwork are given"
    if layout.until:
        reason[(reason == "") & (cells.dates(table["end_date"]) >= pd.Timestamp(layout.until.date))] = (
            layout.until.reason
        )

    wanted = table[reason == ""]
    questions = _questions(table, wanted.index, problems).assign(source=file.record.id)
    shares = _shares(wanted, layout.scale, {fold(spelling): code for spelling, code in codes.items()}, problems)
    if file.own:
        problems.refuse()
    unreadable = problems.tolerate(file.record.id, rows)
    unreadable["rows"] = unreadable["line"].map(questions.groupby("line")["rows"].sum()).fillna(1)
    answers = shares.rename_axis("poll").reset_index().melt("poll", var_name="choice", value_name="share").dropna()
    polls = Polls.of(questions, answers, unreadable).without(reason != "", reason)
    polls = polls.keep(~polls.used["line"].isin(problems.lines))
    return polls.without(polls.used["published"] < polls.used["start_date"], "published before its fieldwork began")


def _questions(table: pd.DataFrame, wanted: pd.Index, problems: Problems) -> pd.DataFrame:
    def flag(wrong: pd.Series, column: str, fault: str) -> None:
        problems.flag(table, wrong & table.index.isin(wanted), column, fault)

    days = {column: cells.dates(table[column]) for column in ("start_date", "end_date", "published")}
    for column, parsed in days.items():
        flag(parsed.isna() & ~cells.blank(table[column]), column, "is not a real date.")
    days["start_date"] = days["start_date"].fillna(days["end_date"])
    span = (days["end_date"] - days["start_date"]).dt.days
    flag((span < 0) | (span > MAX_FIELD_DAYS), "start_date", "does not fit the end date.")
    sizes = cells.counts(table["sample_size"])
    flag(~cells.blank(table["sample_size"]) & ~sizes.between(1, MAX_SAMPLE), "sample_size", "is not a sample size.")
    names = {column: cells.words(table[column].mask(table[column] == "NA", "")) for column in ("pollster", "sponsor")}
    flag(names["pollster"] == "", "pollster", "is empty.")
    return pd.DataFrame({**names, **days, "sample_size": sizes, "line": table["line"], "rows": table.get("rows", 1)})


def _shares(table: pd.DataFrame, scale: float, codes: dict[str, str], problems: Problems) -> pd.DataFrame:
    shares: dict[str, pd.Series] = {}
    for column in table.columns.difference([*FIELDS, "line", "rows"], sort=False):
        if code := codes.get(fold(column)):
            share = (scale * cells.numbers(table[column])).round(6)
            wrong = ~cells.blank(table[column]) & ~share.between(0, 100)
            problems.flag(table, wrong, column, "is not a share from 0 to 100.")
            shares[code] = share.add(shares[code], fill_value=0) if code in shares else share
    found = pd.DataFrame(shares, table.index)
    total = found.sum(axis=1)
    for row in table.index[~total.between(MIN_TOTAL, MAX_TOTAL) & ~table["line"].isin(problems.lines)]:
        problems.add(table["line"][row], f"the shares add up to {total[row]:g}.")
    return found
