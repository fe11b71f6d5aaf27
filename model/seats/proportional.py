"""Highest averages, and the national list rule made of it. The last axis of every array is the party."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from model.data.parties.rules import Proportional

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

# A share that is exactly on a threshold must not fall under it by floating-point error.
SLACK = 1e-9


def divisors(won: Ints, step: int, first_divisor: float) -> Floats:
    """What a party's votes are divided by when it has `won` seats and claims the next."""
    return np.where(won == 0, first_divisor, 1.0 + step * won)


def highest_averages(
    votes: Floats, seats: ArrayLike, step: int = 2, first_divisor: float = 1.0, held: Ints | None = None
) -> Ints:
    """Seats per party, with divisors `first_divisor`, 1 + step, 1 + 2·step, …

    Parties keep any seats already `held`, which count towards `seats`. A tie goes to the party listed first. Where
    nobody has a vote, no seat is filled.
    """
    shape = votes.shape
    wanted = np.broadcast_to(seats, shape[:-1]).ravel()
    votes = votes.reshape(-1, shape[-1])
    won = _sure_seats(votes, wanted, step, first_divisor) if held is None else held.reshape(votes.shape).copy()
    left = np.where(votes.any(axis=1), wanted - won.sum(axis=1), 0)
    rows = np.flatnonzero(left > 0)
    while rows.size:
        won[rows, (votes[rows] / divisors(won[rows], step, first_divisor)).argmax(axis=1)] += 1
        left[rows] -= 1
        rows = rows[left[rows] > 0]
    return won.reshape(shape)


def _sure_seats(votes: Floats, seats: Ints, step: int, first_divisor: float) -> Ints:
    """The seats whose quotients pass a bar set so high that too few do, which leaves only a handful to hand out."""
    rounding_gain = (votes > 0).sum(axis=1) * (1 - 1 / step)
    total = votes.sum(axis=1)
    per_vote = step * np.maximum(seats - rounding_gain - SLACK, 0) / np.where(total > 0, total, 1)
    multiples = votes * per_vote[:, None]
    return np.where(multiples >= first_divisor, np.floor((multiples - 1) / step) + 1, 0).astype(np.int64)


def reaches(shares: Floats, threshold: float) -> Flags:
    return shares >= threshold - SLACK


def qualified_votes(shares: Floats, qualifies: Flags) -> Floats:
    """The shares that take part in the allocation. If no party qualifies they all do, since seats must be filled."""
    return np.where(qualifies | ~qualifies.any(axis=-1, keepdims=True), shares, 0.0)


def national_list(shares: Floats, rule: Proportional) -> Ints:
    """Seats from percentages of the whole vote, with the country as one constituency."""
    votes = qualified_votes(shares, reaches(shares, rule.threshold))
    return highest_averages(votes, rule.size, rule.step, rule.first_divisor)
