"""New Zealand's mixed-member proportional rule. Arrays are by simulated election and then party or electorate."""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq
from scipy.special import expit

from model.data.parties.rules import MixedMemberRule, PartyElectorates
from model.seats.proportional import Floats, Ints, highest_averages, qualified_votes, reaches

# Who wins an electorate.
SOMEONE_ELSE, PARTY, INDEPENDENT = 0, 1, 2

QUADRATURE_POINTS = 64


def mixed_member(shares: Floats, electorates: Ints, independents: Ints, rule: MixedMemberRule) -> Ints:
    """Seats per party. Each keeps its electorates, so the House grows where they exceed its entitlement."""
    votes = qualified_votes(shares, reaches(shares, rule.threshold) | (electorates > 0))
    return np.maximum(highest_averages(votes, rule.size - independents, rule.step, rule.first_divisor), electorates)


def intercept(chance: float, shared_shift: float) -> float:
    """The log-odds that give `chance` once averaged over a normal shift, which by itself pulls odds towards even."""
    if chance in (0, 1):
        return np.inf if chance else -np.inf
    points, weights = np.polynomial.hermite_e.hermegauss(QUADRATURE_POINTS)
    reach = 50 * (1 + shared_shift)
    return float(
        brentq(lambda a: np.average(expit(a + shared_shift * points), weights=weights) - chance, -reach, reach)
    )


def electorate_winners(
    share: Floats, odds: PartyElectorates, shared_shift: float, rng: np.random.Generator
) -> NDArray[np.int8]:
    """Who wins each of one party's electorates, given its party vote in percent."""
    seats = list(odds.seats.values())
    shift = odds.slope * (share - odds.at_share) + shared_shift * rng.standard_normal(len(share))
    party = expit(np.array([intercept(seat.chance, shared_shift) for seat in seats]) + shift[:, None])
    independents_part = np.array([seat.independent / (1 - seat.chance) if seat.chance < 1 else 0 for seat in seats])
    luck = rng.random(party.shape)
    outcomes = [luck < party, luck < party + (1 - party) * independents_part]
    return np.select(outcomes, [PARTY, INDEPENDENT], SOMEONE_ELSE).astype(np.int8)
