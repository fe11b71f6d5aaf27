"""Later rounds: ranked-choice counts and run-offs.

`votes` is candidate by draw, in percent. `side` is 1 for the left, -1 for the right and 0 for a minor candidate.
"""

import numpy as np

from model.data.us.ballot import Ballot

# Too few ranked counts have been held to fit the next three, so they are judgements.
RANKED_LOYALTY = 4.0  # odds that a next preference stays on its own side, between two equally popular candidates
RANKED_CONTINUING = 0.75  # the part of a beaten candidate's ballots that names anyone still standing
TRANSFER_SPREAD = 0.5  # of those log-odds; an even split then varies by about 12 points

RUNOFF_LOYALTY = 9.0  # the same odds after a second campaign, which is fought on party lines
RUNOFF_SPREAD = 10.0  # points of margin before any run-off is seen: a changed electorate moves as much as a wave does
RUNOFF_SPREAD_WEIGHT = 3  # in run-offs, so that a handful of real ones outweigh it
MAJORITY = 50.0
_TINY = 1e-6  # keeps a candidate with no first preferences able to receive later ones


def ranked_choice(votes: np.ndarray, side: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """The winner's position, after the last-placed candidate is dropped again and again."""
    votes, standing = votes.copy(), np.ones(votes.shape, bool)
    draws = np.arange(votes.shape[1])
    for _ in range(len(votes) - 2):
        last = np.where(standing, votes, np.inf).argmin(axis=0)
        standing[last, draws] = False
        mood = np.exp(TRANSFER_SPREAD / np.sqrt(2) * rng.standard_normal(votes.shape, np.float32))
        split = _split(votes * mood, standing, side, side[last], RANKED_LOYALTY)
        votes += RANKED_CONTINUING * votes[last, draws] * split
    return np.where(standing, votes, -1).argmax(axis=0)


def runoff(votes: np.ndarray, side: np.ndarray, spread: float, rng: np.random.Generator) -> np.ndarray:
    """The winner's position: the leader if they have a majority, else the better of the top two on a later day."""
    first, second = np.argsort(-votes, axis=0, kind="stable")[:2]
    margin = _expected_margin(votes, side, first, second) + spread * rng.standard_normal(votes.shape[1], np.float32)
    return np.where((votes.max(axis=0) > MAJORITY) | (margin > 0), first, second)


def runoff_spread(past: Ballot, side: np.ndarray) -> float:
    """The root mean square, in points, by which earlier run-offs between the two sides missed their expected margin."""
    candidates = past.candidates
    shares, finals = candidates.share.to_numpy(), candidates.final_share.to_numpy()
    held = candidates.race[candidates.final_share.notna()].unique()
    squares = []
    for race in held[past.races.rule[held].to_numpy() == "runoff"]:
        at = np.flatnonzero(candidates.race == race)
        pair = np.flatnonzero(~np.isnan(finals[at]))
        if len(pair) == 2 and side[at][pair].prod() == -1 and past.races.contest[race] == "partisan":
            expected = _expected_margin(shares[at, None], side[at], pair[:1], pair[1:])[0]
            squares.append((finals[at][pair[0]] - finals[at][pair[1]] - expected) ** 2)
    return float(
        np.sqrt((RUNOFF_SPREAD_WEIGHT * RUNOFF_SPREAD**2 + sum(squares)) / (RUNOFF_SPREAD_WEIGHT + len(squares)))
    )


def _expected_margin(votes: np.ndarray, side: np.ndarray, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """First minus second, in points, once everyone else's voters have chosen between them."""
    position = np.arange(len(votes))[:, None]
    standing = (position == first) | (position == second)
    final = votes * standing
    for origin in np.unique(side):
        freed = (votes * ~standing)[side == origin].sum(axis=0)
        final = final + freed * _split(votes, standing, side, origin, RUNOFF_LOYALTY)
    draws = np.arange(votes.shape[1])
    return 100 * (final[first, draws] - final[second, draws]) / (final.sum(axis=0) + _TINY)


def _split(votes: np.ndarray, standing: np.ndarray, side: np.ndarray, origin: np.ndarray, loyalty: float) -> np.ndarray:
    """Where ballots from the side `origin` go: to those standing, by their votes, and more to their own side."""
    pull = (votes + _TINY) * standing * np.where(side[:, None] * origin > 0, loyalty, 1.0)
    return pull / pull.sum(axis=0)
