"""From left against right to every candidate's share: third candidates, and rivals on one side.

A race's shares are nested log-ratios: left against right, each minor candidate against those two together, and each
candidate against the whole of that side. No candidate is the reference, so nothing depends on who leads.
"""

import numpy as np
import pandas as pd

from model.data.us.evidence import RaceEvidence
from model.races.constants import Constants, nearest
from model.races.readings import sides
from model.races.scale import to_share

SCATTERED = ""
LARGE_PART = 0.25  # of a side's vote: above it a candidate's log share is far steadier
HALF_LIFE = 14  # days, in the average of one candidate's polls
SMALLEST_SHARE = 0.25  # a published zero lies between nothing and half a point


def coordinates(shares: pd.DataFrame, by: str) -> pd.Series:
    """The nested log-ratio of each row of `side` and `share`, within each race or poll."""
    main = shares["share"].where(shares["side"] != "minor", 0.0).groupby(shares[by]).transform("sum")
    whole = (
        shares["share"].groupby([shares[by], shares["side"]]).transform("sum").where(shares["side"] != "minor", main)
    )
    return np.log((shares["share"] / whole.where(whole > 0)).astype(float))


def _polled(evidence: RaceEvidence, candidates: pd.DataFrame) -> pd.Series:
    """Each candidate's recent polls. In a presidential race, the national ones count as one more."""
    answers = sides(evidence).assign(share=lambda table: table["share"].clip(lower=SMALLEST_SHARE))
    answers = answers.assign(value=coordinates(answers, "poll"))
    asked = answers.groupby(["poll", "side"])["choice"].transform("size")
    answers = answers[(answers["side"] == "minor") | (asked > 1)].dropna(subset="value")
    ended = answers.join(evidence.polls.used["end_date"], on="poll")["end_date"].astype("datetime64[s]")
    age = (ended.groupby(answers["race"]).transform("max") - ended).dt.days
    answers = answers.assign(weight=0.5 ** (age / HALF_LIFE), total=lambda table: table["weight"] * table["value"])
    sums = answers.groupby(["race", "choice"])[["total", "weight"]].sum()
    own = (
        sums.reindex(pd.MultiIndex.from_frame(candidates[["race", "candidate"]])).fillna(0.0).set_axis(candidates.index)
    )
    nation = sums[sums.index.get_level_values(0).str.endswith("-president-us")].droplevel(0)
    national = candidates["candidate"].map(nation["total"] / nation["weight"]).astype(float)
    national = national.where((candidates["office"] == "president") & (candidates["side"] == "minor"))
    weight = own["weight"] + national.notna()
    return (own["total"] + national.fillna(0.0)) / weight.where(weight > 0)


def predictors(evidence: RaceEvidence) -> pd.DataFrame:
    """The candidates, each with the `key` of the relation that predicts its log-ratio and the `predictor` for it."""
    table = evidence.ballot.candidates.join(evidence.ballot.races[["office", "contest"]], on="race").reset_index(
        drop=True
    )
    polled, minor = _polled(evidence, table), table["side"] == "minor"
    side = [table["race"], table["side"]]
    rivals = table.groupby(side)["candidate"].transform("size")
    winners = evidence.past.candidates.query("won == True and person != ''")["person"]
    standing = np.exp(table["incumbent"].astype(float) + table["notable"] * 2 + table["person"].isin(winners))
    unpolled = np.log(rivals).where(minor, np.log(standing / standing.groupby(side).transform("sum")))
    office = np.where(
        table["office"] == "president", "president:", np.where(table["contest"] == "partisan", "other:", "lopsided:")
    )
    kind = ("unpolled:" + office + table["party"].mask(table["notable"], "notable")).mask(
        polled.notna(), "polled:" + pd.Series(office).str[:-1]
    )
    # On a side, polls of only some rivals say that the others are small.
    trailing = polled.groupby(side).transform("min") - 1
    polled = polled.where(minor, polled.fillna(trailing))
    polled = polled.where(minor, polled - np.log(np.exp(polled).groupby(side).transform("sum", min_count=1)))
    predictor = polled.fillna(unpolled)
    size = np.where(predictor > np.log(LARGE_PART), ":large", ":small")
    key = ("minor:" + kind).where(minor, np.char.add(np.where(polled.notna(), "split:polled", "split:unpolled"), size))
    named = table.assign(key=key.where(minor | (rivals > 1)), predictor=predictor, rivals=rivals.where(~minor))
    return pd.concat([named, _scattered(evidence)], ignore_index=True)


def _scattered(evidence: RaceEvidence) -> pd.DataFrame:
    """Write-ins and the names that we do not list, as one more minor candidate in each contested race."""
    races = evidence.ballot.races.query("contest != 'unopposed'")
    key = "scattered:" + races["office"] + np.where(races["others"] > 0, ":listed", ":write-in")
    rows = races[["office"]].assign(candidate=SCATTERED, side="minor", key=key, predictor=np.log1p(races["others"]))
    return rows.rename_axis("race").reset_index()


def draw_coordinates(table: pd.DataFrame, constants: Constants, draws: int, rng: np.random.Generator) -> np.ndarray:
    """(candidate, draw); zero for a candidate alone on a side."""
    values = np.zeros((len(table), draws), np.float32)
    nationwide = {
        key: rng.standard_normal(draws) for key in sorted(set(table.query("office == 'president'")["candidate"]))
    }
    for place, row in enumerate(table.itertuples()):
        if isinstance(row.key, str):
            line, noise = nearest(constants.minor, row.key), rng.standard_normal(draws)
            if row.office == "president":
                noise = (
                    np.sqrt(1 - constants.minor_shared) * noise
                    + np.sqrt(constants.minor_shared) * nationwide[row.candidate]
                )
            if row.rivals > 1:  # scaling a side's shares to its total takes this much of the spread away again
                noise *= np.sqrt(row.rivals / (row.rivals - 1))
            values[place] = line.intercept + line.slope * row.predictor + line.spread * noise
    return values


def candidate_shares(table: pd.DataFrame, contests: pd.DataFrame, others: np.ndarray) -> pd.DataFrame:
    """Percent of the vote. `contests` is draws by contested race, on the model's scale."""
    shares, side = np.exp(others), table["side"].to_numpy()
    for race, members in table.groupby("race").indices.items():
        left = to_share(contests[race].to_numpy()) if race in contests else None
        for name, sign in (("left", 1), ("right", -1)):
            these = members[side[members] == name]
            if len(these):
                shares[these] *= (1 if left is None else 0.5 + sign * (left - 0.5)) / shares[these].sum(axis=0)
        shares[members] *= 100 / shares[members].sum(axis=0)
    named = table[table["candidate"] != SCATTERED]
    return pd.DataFrame(shares[named.index].T, columns=named["race"] + ":" + named["candidate"], copy=False)
