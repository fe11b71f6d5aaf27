"""Vote counts, held against sources that were compiled apart from the ones that the product reads."""

import os
from pathlib import Path

import pandas as pd
import pytest

from tests.us_elections import field, past, results

pytestmark = pytest.mark.mirror
POLLS = Path(os.environ.get("HUSTINGS_MIRROR", "")) / "us/polls"


def two_party():
    shares = past(2026).candidates.pivot_table("share", "race", "party", "sum")
    return (100 * shares.DEM / (shares.DEM + shares.REP)).dropna()


def test_statewide_results_agree_with_an_independent_file():
    theirs = pd.read_csv(POLLS / "stanford_policylab/state_polls_2004_2012.tsv", sep="\t")
    office = theirs.election.map({"Pres": "president", "Sen": "senate", "Gov": "governor"})
    race = theirs.year.astype(str) + "-" + office + "-" + theirs.state.str.lower()
    gaps = (two_party() - theirs.finalTwoPartyVSDemocratic.groupby(race).first()).abs().dropna()
    assert len(gaps) > 300
    assert set(gaps.index[gaps > 0.75]) == {
        "2004-senate-la",  # it counts one of several Democrats
        "2006-governor-ny",  # it swaps the parties
        "2008-senate-ms",  # it mixes the state's two races
        "2008-senate-wy",  # likewise
        "2010-governor-ak",  # its Democrat wins, which ours and the next election's incumbent deny
        "2010-governor-ri",  # it counts the independent as the Democrat
    }


def test_no_statewide_count_is_far_from_that_days_vote_for_the_house():
    races = past(2026).races.query("not special and contest == 'partisan'")
    every = past(2026).races.query("office == 'house' and not special")
    house = every.groupby(["year", "state"]).total.sum(skipna=False).rename("house")
    ratio = races.query("district == 0").join(house, on=["year", "state"]).eval("total / house").dropna()
    assert len(ratio) > 900
    assert ratio.between(0.8, 1.6).all()


@pytest.mark.parametrize(
    ("race", "key", "share"),
    [
        ("2000-president-al", "bush", 56.48),  # every row is in the file twice
        ("2006-senate-nj", "menendez", 53.37),
        ("2006-senate-wv", "byrd", 64.42),
        ("2020-house-pa-9", "meuser", 66.33),
        ("2024-house-ct-5", "hayes", 53.40),  # with a fusion line that names no candidate
    ],
)
def test_counts_that_a_source_has_wrong(race, key, share):
    assert field(results(int(race[:4])), race).share[key] == pytest.approx(share, abs=0.01)


def test_part_of_a_count_gives_a_winner_and_no_shares():
    maine = field(results(2010), "2010-governor-me")
    assert maine.share.isna().all() and maine.index[maine.won].tolist() == ["lepage"]
