"""From ballot lines to candidates."""

import pandas as pd

# A fusion candidate belongs to the first of these whose line they hold.
_PARTIES = pd.CategoricalDtype(["DEM", "REP", "LIB", "GRN", "IND", "OTH"], ordered=True)
_BLANK = r"(?i)blank|void|over ?vote|under ?vote|spoiled|exhausted|continuing|^total$"


def valid(label: pd.Series) -> pd.Series:
    """Which of the rows that name no candidate are votes at all."""
    return ~label.str.contains(_BLANK)


def by_candidate(lines: pd.DataFrame, count: list[str]) -> pd.DataFrame:
    """Sum fusion lines, and take shares of all valid votes in each `count`. Unnamed rows only add to the total."""
    lines = lines.assign(total=lines.groupby(count).votes.transform("sum"), party=lines.party.astype(_PARTIES))
    lines = lines[lines.name != ""].sort_values(["party", "votes"], ascending=[True, False], kind="stable")
    grouped = lines.groupby([*count, "key"], sort=False)
    rows = grouped.first().assign(votes=grouped.votes.sum(), write_in=grouped.write_in.all()).reset_index()
    # Florida, Louisiana and Oklahoma count no votes for an unopposed candidate; files then say 0, 1, -1 or nothing.
    rows[["votes", "total"]] = rows[["votes", "total"]].astype(float).where(rows.total > 1)
    return rows.assign(share=100 * rows.votes / rows.total, party=rows.party.astype(str))
