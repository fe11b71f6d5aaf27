"""The pull of a campaign: from large parties toward small ones, or back toward the last result.

Its strength is learned from the campaigns of earlier terms, as each posterior draw traces them.
"""

import numpy as np

from model.parties.layout import FLOOR, Layout
from model.parties.scales import Scales, contrast, to_shares, to_state, walk_factor, week_variance
from model.parties.variants import Variant

# The prior spread of a pull over a whole campaign, about zero. A strength of one would make all parties equal, or undo
# a term's whole swing.
SPREAD = {"levelling": 0.1, "reversion": 0.25}


def strength(layout: Layout, variant: Variant, states: np.ndarray, scales: Scales) -> tuple[np.ndarray, np.ndarray]:
    """Its mean and standard deviation in each draw, by regressing earlier campaigns' moves on its direction."""
    if not variant.pull:
        return np.zeros(len(states)), np.zeros(len(states))
    precision, evidence = np.full(len(states), SPREAD[variant.pull] ** -2), np.zeros(len(states))
    for term, end in enumerate(layout.pinned[1:]):
        weeks = layout.knots[layout.pinned[term] + 1 : end]
        if not (before := weeks[~layout.campaign[weeks]]).size:
            continue
        state = states[:, np.searchsorted(layout.knots, before[-1])].astype(float)
        time = week_variance(scales, layout.campaign[before[-1] + 1 : layout.knots[end] + 1]).sum(axis=-1)
        # `other` is many parties, and poorly polled, so its log-ratio, the last, is left out.
        factor = walk_factor(scales, layout.level[term], variant)[..., :-1, :]
        direction = _direction(state, layout.results[term], variant)[:, :-1]
        move = (to_state(layout.results[term + 1], variant) - state)[:, :-1]
        weighted = np.linalg.solve(time[..., None, None] * factor @ factor.mT, direction[..., None])[..., 0]
        precision += np.vecdot(weighted, direction)
        evidence += np.vecdot(weighted, move)
    return evidence / precision, precision**-0.5


def pulled(layout: Layout, variant: Variant, today: np.ndarray, strength: np.ndarray) -> np.ndarray:
    """States, (draw, d), moved by the part of the campaign that is still to come."""
    if not variant.pull:
        return today
    campaign = layout.campaign[layout.knots[layout.pinned[-1]] + 1 :]
    left = layout.campaign[layout.now + 1 :].sum() / max(campaign.sum(), 1)
    return today + left * strength[:, None] * _direction(today, layout.results[-1], variant)


def _direction(state: np.ndarray, last_result: np.ndarray, variant: Variant) -> np.ndarray:
    """The gap to the last result is bounded, so that a party that is new or gone cannot dominate."""
    shares = np.maximum(to_shares(state, variant), FLOOR)
    by_party = -np.log(shares) if variant.pull == "levelling" else 2 * (last_result - shares) / (last_result + shares)
    return by_party @ contrast(len(last_result), variant).T
