"""Our own poll format: a row per poll, and a column per party or candidate. docs/data-formats.md describes it."""

import re
from collections.abc import Collection, Mapping

import numpy as np
import pandas as pd

from model.data import cells
from model.data.names import closest, fold, suggest
from model.data.poll_columns import HEADINGS, NOT_CHOICES, OPTIONAL, OTHERS, REQUIRED, SUBSAMPLES, VOCABULARY
from model.data.polls import Polls
from model.data.problems import Problems, quoted
from model.data.sources import SourceFile
from model.data.tables import read_table

MAX_SAMPLE = 1_000_000
MAX_FIELD_DAYS = 300  # a longer span is a mistyped year
MAX_NAME = 200
MAX_TOTAL = 105  # rounding may take shares a little past 100
MIN_TOTAL = 10
OFFICES = ["president", "senate", "house", "governor", "generic"]
RACE_ID = re.compile(rf"\d{{4}}-({'|'.join(OFFICES)})-[a-z]{{2}}(-\d\d?)?(-special)?")
_MAJOR = {word: party for word, party in VOCABULARY["partisan"].items() if party}
_COLUMNS = ["race", *REQUIRED, *OPTIONAL]


def read_poll_file(
    file: SourceFile,
    races: Collection[str] | None = None,
    choices: Mapping[str, str] | None = None,
    problems: Problems | None = None,
) -> Polls:
    """Read a file of race polls or of party-vote polls. Every bad row is reported at once, or noted in `problems`.

    With `races`, the file needs a `race` column that holds only those. `choices` gives the code for each spelling of
    every party or candidate, and then no other may have a column; without it a choice is its column's heading, with
    `DEM`, `REP` and `other` spelled so. A feed that is not the maintainer's own may have a few bad rows.
    """
    noted = problems or Problems(file.name)
    required = REQUIRED if races is None else ["race", *REQUIRED]
    codes = {fold(spelling): code for spelling, code in (choices or {}).items()}
    codes |= {fold(code): code for code in codes.values()}
    headings = {heading: column for heading, column in HEADINGS.items() if heading not in codes}
    table = read_table(file.path, required, _COLUMNS, aliases=headings, problems=noted)
    rows = len(table) + len(noted.lines)
    header = table.attrs["header"]
    table = _without_notes(table.assign(**{column: "" for column in OPTIONAL if column not in table}))

    questions = pd.DataFrame(
        {
            **({"race": _races(table, races, noted)} if "race" in table else {}),
            **_names(table, noted),
            **_dates(table, file.source.options.get("dates"), noted),
            "sample_size": _sizes(table, noted),
            **{column: _term(table, column, noted) for column in VOCABULARY},
            "url": cells.links(table["url"]),
            "source": file.record.id,
            "line": table["line"],
        }
    )
    if "race" in questions:
        # Run-offs are over by February.
        year = pd.to_numeric(questions["race"].str[:4], errors="coerce")
        late = 12 * questions["end_date"].dt.year + questions["end_date"].dt.month > 12 * year + 13
        noted.flag(table, late, "end_date", "is after the election. Correct it or remove the row.")
    shares = _shares(table, _choices(table, codes if choices is not None else None, header, noted), noted)

    unreadable = None
    if problems is None and (file.own or header in noted.lines):
        noted.refuse()
    elif problems is None:
        unreadable = noted.tolerate(file.record.id, rows)
    answers = shares.rename_axis("poll").reset_index().melt("poll", var_name="choice", value_name="share").dropna()
    polls = Polls.of(questions, answers, unreadable).keep(~table["line"].isin(noted.lines))
    subsample = cells.each(table["population"], fold).isin(SUBSAMPLES)[polls.used.index]
    return polls.without(subsample, "a subsample of one party's supporters")


def write_poll_file(polls: Polls) -> str:
    """The polls as CSV that `read_poll_file` reads back. No cell is a live formula."""
    used = polls.used
    shares = polls.answers.pivot(index="poll", columns="choice", values="share").reindex(used.index)
    first = {"DEM": 0, "REP": 1, "other": 3}
    totals = shares.sum().round(6)
    shares = shares[sorted(shares, key=lambda choice: (first.get(choice, 2), -totals[choice], choice))]
    fixed = [column for column in _COLUMNS[:6] if column in used]
    extra = [column for column in _COLUMNS[6:] if (used[column].notna() & used[column].ne("")).any()]
    table = pd.concat([used[fixed], shares, used[extra]], axis=1)
    for column in {"race", "pollster", "sponsor"} & set(table):
        table[column] = cells.each(table[column], cells.inert)
    table = table.rename(columns=cells.inert)
    return table.to_csv(index=False, lineterminator="\n", float_format="%.10g", date_format="%Y-%m-%d")


def _without_notes(table: pd.DataFrame) -> pd.DataFrame:
    """Without the rows that were never meant as polls: comments, rules, units, totals and footnotes."""
    text = table.drop(columns="line")
    first, undated = text.iloc[:, 0], ~(text["start_date"] + text["end_date"]).str.contains(r"\d")
    alone = (text != "").sum(axis=1).eq(1) & first.str.match(r"\D\S* ")
    footnote = alone[::-1].cummin()[::-1] & (~alone).any()
    total = first.str.fullmatch(r"(?i)(total|sum|average|mean)s?:?")
    units = table.index.isin([0] if len(table) > 1 and _are_units(text.iloc[0]) else [])
    ruled = text.apply(lambda column: column.str.fullmatch(r"[-–—=_]*")).all(axis=1)
    return table[~(first.str.match(r"#(\s|$)") | ruled | undated & (footnote | total | units))]


def _are_units(row: pd.Series) -> bool:
    return not row.str.contains(r"\d").any() and row.str.contains(r"(?i)%|percent|^[(\[]").any()


def _races(table: pd.DataFrame, races: Collection[str] | None, problems: Problems) -> pd.Series:
    known = set(races or ())

    def tidy(text: str) -> str:
        race = re.sub(r"-0+(?=[1-9])", "-", re.sub(r"[\W_]+", "-", text.lower()).strip("-"))
        return re.sub(r"(?<=-house-\w\w)(-al|-0+|-at-large)?(?=(-special)?$)", "-1", race, count=1)

    def fault(text: str) -> str:
        if not text:
            return "is empty. Give a race id."
        if races is None:
            year, _, place = [*tidy(text).split("-", 2), "", ""][:3]
            meant = filter(RACE_ID.fullmatch, (f"{year}-{office}-{place}" for office in OFFICES))
            return f"is not a race id. {suggest(text, meant) or 'Write it as in 2022-senate-pa or 2022-house-ny-17.'}"
        return f"is not in this election. {suggest(text, sorted(known)) or 'Correct it or remove the row.'}"

    ids = cells.each(table["race"], tidy)
    problems.flag(table, ~(ids.str.fullmatch(RACE_ID) if races is None else ids.isin(known)), "race", fault)
    return ids


def _names(table: pd.DataFrame, problems: Problems) -> dict[str, pd.Series]:
    names = {column: cells.each(cells.words(table[column]), cells.unguarded) for column in ("pollster", "sponsor")}
    problems.flag(table, names["pollster"] == "", "pollster", "is empty. Name the firm.")
    for column, written in names.items():
        problems.flag(table, written.str.len() > MAX_NAME, column, f"is longer than {MAX_NAME} letters. Shorten it.")
    return names


def _dates(table: pd.DataFrame, order: cells.DateOrder | None, problems: Problems) -> dict[str, pd.Series]:
    columns = ["start_date", "end_date", "published"]
    shown = cells.date_orders(pd.concat([table[column] for column in columns]).unique())
    order = order or (next(iter(shown)) if len(shown) == 1 else None)
    mixed = " and ".join(f"{quoted(text)} is {way}" for way, text in shown.items())

    def fault(text: str) -> str:
        if not text:
            return "is empty. Give the day, as YYYY-MM-DD."
        if len(shown) > 1 and not order and re.match(r"\d\d?\D+\d\d?\D", text):
            return f"cannot be trusted, because {mixed}. Write dates as YYYY-MM-DD."
        if cells.needs_order(text):
            return "is ambiguous: no date in the file shows whether day or month is first. Write dates as YYYY-MM-DD."
        return "is not a real date. Write it as YYYY-MM-DD."

    days = {column: cells.dates(table[column], order) for column in columns}
    for column in columns:
        excused = cells.blank(table[column]) & (column == "published")
        problems.flag(table, days[column].isna() & ~excused, column, fault)
    span = (days["end_date"] - days["start_date"]).dt.days
    problems.flag(table, span < 0, "start_date", "is after the end date. Correct one of them.")
    problems.flag(
        table, span > MAX_FIELD_DAYS, "start_date", f"is over {MAX_FIELD_DAYS} days before the end. Check the year."
    )
    problems.flag(
        table, days["published"] < days["end_date"], "published", "is before the end date. Correct one of them."
    )
    return days


def _sizes(table: pd.DataFrame, problems: Problems) -> pd.Series:
    sizes = cells.counts(table["sample_size"])
    wrong = ~cells.blank(table["sample_size"]) & ~(sizes.between(1, MAX_SAMPLE) & (sizes % 1 == 0))
    fault = f"is not a whole number from 1 to {MAX_SAMPLE:,}. Correct it, or leave it empty if it is unknown."
    problems.flag(table, wrong, "sample_size", fault)
    doubtful = table["sample_size"].str.fullmatch(r"\d{3}\.000")
    problems.flag(
        table, doubtful, "sample_size", "is ambiguous: the point may mark decimals or thousands. Leave it out."
    )
    return sizes


def _term(table: pd.DataFrame, column: str, problems: Problems) -> pd.Series:
    meanings = VOCABULARY[column]
    choices = sorted(set(meanings.values()) - {""})

    def meaning(text: str) -> str | None:
        if column == "population" and fold(text) in SUBSAMPLES:
            return ""
        if column != "mode" or fold(text) in meanings:
            return meanings.get(fold(text))
        parts = {meanings.get(fold(part)) for part in re.split(r"[/+&,]| and ", text)}
        return None if None in parts else "mixed" if len(parts) > 1 else parts.pop()

    terms = cells.each(table[column], meaning)
    said = f"is not one of {', '.join(choices)}."
    problems.flag(
        table, terms.isna(), column, lambda text: f"{said} {suggest(text, choices) or 'Correct it or leave it empty.'}"
    )
    return terms


def _choices(table: pd.DataFrame, codes: dict[str, str] | None, header: int, problems: Problems) -> dict[str, str]:
    """The columns that hold shares, each with its choice. Columns of remarks are passed over."""
    found: dict[str, str] = {}
    absent = [column for column in OPTIONAL if table[column].eq("").all()]
    for column in table.columns.difference([*_COLUMNS, "line"], sort=False):
        repeat = re.fullmatch(r"(.+)\.\d+", column)
        heading = cells.unguarded(repeat[1] if repeat else column)
        heading = re.sub(r"(?i)[ _]*(\(%\)|%|\bpct|_pct|\bshare|_share)$", "", heading)
        key = fold(heading)
        filled = table[column][~cells.blank(table[column])]
        choice = "other" if key in OTHERS else (_MAJOR if codes is None and "race" in table else codes or {}).get(key)
        if choice is None:
            if key in NOT_CHOICES or filled.empty or _row_numbers(column, filled):
                continue
            if near := closest(heading, absent, likeness=0.8):
                problems.add(header, f"{quoted(column)} is not a column of the format. Did you mean {near}?")
                continue
            if (cells.numbers(filled).notna() | filled.str.startswith("#")).mean() < 0.5:
                continue
            if codes is not None or re.fullmatch(r"column \d+", column):
                remedy = suggest(heading, sorted(set((codes or {}).values()))) or "Rename it or remove it."
                problems.add(header, f"the column {quoted(column)} is no known party or candidate. {remedy}")
                continue
            if key.isascii() and len(key) <= 3:
                choice = heading.upper()
            else:
                choice = heading.title() if "race" in table and (heading.isupper() or heading.islower()) else heading
        if fold(choice) in map(fold, found.values()):
            problems.add(header, f"there are two columns for {quoted(choice)}. Remove one, or add them together.")
        else:
            found[column] = choice
    if not found and len(table) and header not in problems.lines:
        problems.add(header, "no column holds shares. Add one for each party or candidate.")
    return found


def _row_numbers(column: str, filled: pd.Series) -> bool:
    """Whether this is the unnamed first column that pandas and R add."""
    return column in {"column 1", "Unnamed: 0", "#"} and filled.is_unique


def _shares(table: pd.DataFrame, choices: dict[str, str], problems: Problems) -> pd.DataFrame:
    shares = pd.DataFrame({choice: cells.numbers(table[column]) for column, choice in choices.items()}, table.index)
    if not choices:
        return shares
    sound = pd.Series(True, table.index)
    for column, choice in choices.items():
        wrong = ~cells.blank(table[column]) & ~shares[choice].between(0, 100)
        problems.flag(table, wrong, column, "is not a share from 0 to 100. Correct it, or leave it empty.")
        sound &= ~wrong
    total = shares.sum(axis=1)
    # A spreadsheet stores a cell typed as 44% as 0.44.
    if 0 < total[sound].max() <= MAX_TOTAL / 100 and not any(
        table[column].str.contains("%").any() for column in choices
    ):
        shares, total = np.round(100 * shares, 10), 100 * total
    reported = shares.notna().sum(axis=1)
    for row in table.index[sound & ((reported < 2) | ~total.between(MIN_TOTAL, MAX_TOTAL))]:
        said = "fewer than two shares are given" if reported[row] < 2 else f"the shares add up to {total[row]:g}"
        problems.add(table["line"][row], f"{said}. Give each in percent, or remove the row.")
    return shares
