"""Fed what happened, the rules give the seats and electoral votes as won."""

import numpy as np
import pandas as pd
import pytest

from model.seats.us import decide
from tests.us_elections import election, past, results


def replay(name):
    held = results(name)
    rows = held.candidates
    went_on = rows.final_share.notna().groupby(rows.race).transform("any")
    shares = rows.final_share.fillna(0).where(went_on, rows.share)
    # Alaska's later rounds of 2024 are not in our sources, so its two leaders are given the whole vote in proportion.
    top = shares.where(shares.groupby(rows.race).rank(ascending=False) <= 2, 0)
    shares = shares.mask(rows.race == "2024-house-ak-1", 100 * top / top.groupby(rows.race).transform("sum"))
    table = pd.DataFrame([shares.to_numpy()], columns=rows.race + ":" + rows.candidate)
    return held, decide(election(name), held, past(name), table, np.random.default_rng(0))


# Democrats and Republicans by caucus: the House, the Senate, then the Electoral College before any faithless vote.
@pytest.mark.mirror
@pytest.mark.parametrize(
    ("year", "house", "senate", "senate_control", "electors"),
    [
        (1998, (212, 223), (45, 55), -1, None),
        (2000, (213, 222), (50, 50), -1, (267, 271)),
        (2002, (206, 229), (49, 51), -1, None),
        (2004, (203, 232), (45, 55), -1, (252, 286)),
        (2006, (233, 202), (51, 49), 1, None),
        (2008, (257, 178), (59, 41), 1, (365, 173)),
        (2010, (193, 242), (53, 47), 1, None),
        (2012, (201, 234), (54, 45), 1, (332, 206)),  # and King, who had not yet chosen a caucus
        (2014, (188, 247), (46, 54), -1, None),
        (2016, (194, 241), (48, 52), -1, (232, 306)),
        (2018, (235, 200), (47, 53), -1, None),  # with North Carolina 9 as counted, before it was voided
        (2020, (222, 213), (50, 50), 1, (306, 232)),
        (2022, (213, 222), (51, 49), 1, None),
        (2024, (215, 220), (47, 53), -1, (226, 312)),
    ],
)
def test_seats_and_electoral_votes(year, house, senate, senate_control, electors):
    held, outcomes = replay(year)
    totals = outcomes.totals.iloc[0]
    assert (totals.house_dem, totals.house_rep) == house
    assert (totals.senate_dem, totals.senate_rep, totals.senate_control) == (*senate, senate_control)
    assert electors is None or (totals.president_dem, totals.president_rep) == electors
    position = (
        held.candidates.groupby("race")
        .cumcount()[held.candidates.won]
        .set_axis(held.candidates.race[held.candidates.won])
    )
    position = position.drop("2010-governor-me", errors="ignore")  # we hold its winner, but no count to feed the rule
    assert outcomes.winners.iloc[0][position.index].tolist() == position.tolist()


@pytest.mark.mirror
@pytest.mark.parametrize(("year", "state", "margin"), [(2000, "fl", 0.5), (2020, "wi", 4.5), (2024, "pa", -1.5)])
def test_tipping_point_and_popular_vote(year, state, margin):
    totals = replay(year)[1].totals.iloc[0]
    assert totals.president_tipping == f"{year}-president-{state}"
    assert totals.president_popular_margin == pytest.approx(margin, abs=0.3)  # turnout is the election before's


def test_the_sample():
    totals = replay("sample-2016")[1].totals.iloc[0]
    assert (totals.president_dem, totals.president_rep, totals.president_control) == (232, 306, -1)
    assert totals.president_popular_margin == pytest.approx(2.1, abs=0.3)
