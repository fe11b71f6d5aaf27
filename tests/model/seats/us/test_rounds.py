import numpy as np
import pandas as pd
import pytest
from scipy.stats import norm

from model.data.us.ballot import Ballot
from model.seats.us import rounds

DRAWS = 4000


def winners(rule, shares, sides):
    votes = np.tile(np.array(shares, np.float32)[:, None], DRAWS)
    rng = np.random.default_rng(0)
    if rule == "runoff":
        return rounds.runoff(votes, np.array(sides), 10.0, rng)
    return rounds.ranked_choice(votes, np.array(sides), rng)


@pytest.mark.parametrize("rule", ["runoff", "ranked_choice"])
def test_a_divided_side_comes_together(rule):
    assert (winners(rule, [36, 33, 31], [1, -1, -1]) == 1).mean() > 0.95


@pytest.mark.parametrize("rule", ["runoff", "ranked_choice"])
def test_a_dead_heat_is_even(rule):
    assert (winners(rule, [47, 47, 6], [1, -1, 0]) == 0).mean() == pytest.approx(0.5, abs=0.03)


def test_a_runoff_is_the_first_round_plus_a_swing():
    assert (winners("runoff", [49, 45, 6], [1, -1, 0]) == 0).mean() == pytest.approx(norm.cdf(400 / 94 / 10), abs=0.025)


@pytest.mark.parametrize("seed", range(10))
def test_a_majority_always_wins_and_the_last_never_does(seed):
    rng = np.random.default_rng(seed)
    size = rng.integers(3, 8)
    votes, side = (100 * rng.dirichlet(np.ones(size), 500).T).astype(np.float32), rng.integers(-1, 2, size)
    majority, before = votes.max(axis=0) > 50, votes.copy()
    second = rounds.runoff(votes, side, 10.0, rng)
    for won in (rounds.ranked_choice(votes, side, rng), second):
        assert (won == votes.argmax(axis=0))[majority].all()
        assert (won != votes.argmin(axis=0)).all()
    assert (votes[second, np.arange(500)] >= np.sort(votes, axis=0)[-2]).all()
    assert (votes == before).all()


def test_the_swing_is_learned_from_earlier_runoffs():
    def spread(count):
        ids = [f"made-up-{number}" for number in range(count)]
        rows = {"race": np.repeat(ids, 3), "share": [48, 48, 4] * count, "final_share": [51, 49, np.nan] * count}
        past = Ballot(
            pd.DataFrame({"rule": "runoff", "contest": "partisan"}, ids),
            pd.DataFrame(rows, dtype=object).astype({"share": float, "final_share": float}),
        )
        return rounds.runoff_spread(past, np.tile([1, -1, 0], count))

    assert spread(0) == rounds.RUNOFF_SPREAD
    assert spread(9) == pytest.approx(np.sqrt((3 * 10**2 + 9 * 2**2) / 12))
