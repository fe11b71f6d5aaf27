"""The pull of a campaign: back toward the last result, from large parties toward small ones, and on the one in office.

Their strengths are learned together from the campaigns of earlier terms, as each posterior draw traces them.
"""

import numpy as np

from model.parties.layout import FLOOR, Layout
from model.parties.scales import THIS_TERM, Scales, contrast, to_shares, to_state, walk_factor, week_variance
from model.parties.variants import Variant

# The prior spread of a country's usual pull over a whole campaign, about zero. A strength of one would undo a term's
# whole swing, make all parties equal, or add one to the logit of the prime minister's party.
SPREAD = {"reversion": 0.25, "levelling": 0.1, "office": 0.1}
OWN = 0.5  # one campaign's spread about the usual, as a part of that, so that a single election cannot settle it


def strengths(layout: Layout, variant: Variant, states: np.ndarray, scales: Scales) -> tuple[np.ndarray, np.ndarray]:
    """The coming campaign's mean, (draw, pull), and covariance, by regressing earlier campaigns' moves on them."""
    usual = np.diag([SPREAD[name] ** 2 for name in variant.pull])
    own = OWN**2 * usual
    precision, evidence = np.tile(np.linalg.inv(usual), (len(states), 1, 1)), np.zeros((len(states), len(usual), 1))
    for term, end in enumerate(layout.pinned[1:]):
        weeks = layout.knots[layout.pinned[term] + 1 : end]
        if not (before := weeks[~layout.campaign[weeks]]).size:
            continue
        state = states[:, np.searchsorted(layout.knots, before[-1])].astype(float)
        time = week_variance(scales, layout.campaign[before[-1] + 1 : layout.knots[end] + 1]).sum(axis=-1)
        # `other` is many parties, and poorly polled, so its log-ratio, the last, is left out.
        factor = walk_factor(scales, layout.level[term], term, variant)[..., :-1, :]
        directions = _directions(state, layout, term, variant)[:, :-1]
        move = (to_state(layout.results[term + 1], variant) - state)[:, :-1, None]
        noise = time[..., None, None] * factor @ factor.mT + directions @ own @ directions.mT
        weighted = np.linalg.solve(noise, directions).mT
        precision += weighted @ directions
        evidence += weighted @ move
    return np.linalg.solve(precision, evidence)[..., 0], np.linalg.inv(precision) + own


def pulled(layout: Layout, variant: Variant, today: np.ndarray, strengths: np.ndarray) -> np.ndarray:
    """States, (draw, d), moved by the part of the campaign that is still to come."""
    campaign = layout.campaign[layout.knots[layout.pinned[-1]] + 1 :]
    left = layout.campaign[layout.now + 1 :].sum() / max(campaign.sum(), 1)
    return today + left * (_directions(today, layout, THIS_TERM, variant) @ strengths[..., None])[..., 0]


def _directions(state: np.ndarray, layout: Layout, term: int, variant: Variant) -> np.ndarray:
    """(draw, d, pull). The gap to the last result is bounded, so that a new or vanished party cannot dominate."""
    shares, last_result = np.maximum(to_shares(state, variant), FLOOR), layout.results[term]
    by_party = {
        "reversion": 2 * (last_result - shares) / (last_result + shares),
        "levelling": -np.log(shares),
        "office": np.broadcast_to(layout.in_office[term], shares.shape),
    }
    return contrast(len(last_result), variant) @ np.stack([by_party[name] for name in variant.pull], axis=-1)
