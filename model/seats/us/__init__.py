"""From simulated votes to winners, seats and control in the United States."""

import numpy as np
import pandas as pd

from model.data.us.ballot import PARTY_SIGN, SIDE_SIGN, Ballot
from model.data.us.election import RaceElection
from model.seats.outcomes import Outcomes
from model.seats.us.rounds import ranked_choice, runoff, runoff_spread
from model.seats.us.totals import Chamber, chambers, totals

__all__ = ["Chamber", "chambers", "decide"]

_UNOPPOSED = 100.0  # percent


def decide(
    election: RaceElection, ballot: Ballot, past: Ballot, shares: pd.DataFrame, rng: np.random.Generator
) -> Outcomes:
    """Apply each race's rule to first-round shares, then count. An unopposed candidate needs no column."""
    races, candidates = ballot.races, ballot.candidates
    columns = pd.Index(candidates.race + ":" + candidates.candidate)
    alone = (candidates.race.map(races.contest) == "unopposed").to_numpy()
    votes = np.full((len(columns), len(shares)), _UNOPPOSED, np.float32)
    votes[~alone] = shares[columns[~alone]].to_numpy(np.float32).T
    party, caucus = (_signs(candidates[column], PARTY_SIGN) for column in ("party", "caucus"))
    side = _signs(candidates.side, SIDE_SIGN)
    spread = runoff_spread(past, _signs(past.candidates.side, SIDE_SIGN))

    shape = (len(races), len(shares))
    margins, leads = np.full(shape, np.nan, np.float32), np.empty(shape, np.float32)
    winners, counts_for = np.empty(shape, np.int8), np.empty(shape, np.int8)
    positions = candidates.groupby("race").indices
    for row, (race, rule) in enumerate(races.rule.items()):
        at = positions[race]
        field = votes[at]
        if len(at) > 2 and rule == "ranked_choice":
            winners[row] = ranked_choice(field, side[at], rng)
        elif len(at) > 1 and rule == "runoff":
            winners[row] = runoff(field, side[at], spread, rng)
        else:
            winners[row] = field.argmax(axis=0)
        counts_for[row] = caucus[at][winners[row]]
        leads[row] = side[at] @ field
        if {1, -1} <= set(party[at]):
            margins[row] = party[at] @ field

    def frame(values: np.ndarray, names: pd.Index) -> pd.DataFrame:
        return pd.DataFrame(values.T, columns=names.rename(None), copy=False)

    contested = (races.contest != "unopposed").to_numpy()
    return Outcomes(
        shares=frame(votes, columns),
        margins=frame(margins, races.index),
        leads=frame(leads[contested], races.index[contested]),
        winners=frame(winners, races.index),
        totals=totals(election, ballot, votes, margins, leads, counts_for),
    )


def _signs(labels: pd.Series, signs: dict[str, int]) -> np.ndarray:
    return labels.map(signs).fillna(0).to_numpy(np.int8)
