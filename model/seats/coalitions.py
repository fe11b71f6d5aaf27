"""Majorities and the balance of power, from simulated seats."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

ALONE, ONE_PIVOT, SEVERAL_PIVOTS, SHORT = range(4)


def joint_seats(seats: pd.DataFrame, parties: Iterable[str]) -> pd.Series:
    """A party that is not tracked adds none."""
    return seats.filter(items=sorted({f"seats_{party}" for party in parties})).sum(axis=1).astype(int)


def has_majority(seats: pd.DataFrame, parties: Iterable[str]) -> pd.Series:
    return joint_seats(seats, parties) >= seats["size"] // 2 + 1


def balance_of_power(seats: pd.DataFrame, bloc: list[str], pivots: list[str]) -> pd.Series:
    """What the bloc needs for a majority in each simulated election: nobody, one pivot, several, or more than all."""
    with_one = np.zeros(len(seats), dtype=bool)
    for pivot in pivots:
        with_one |= has_majority(seats, [*bloc, pivot]).to_numpy()
    enough = [has_majority(seats, bloc).to_numpy(), with_one, has_majority(seats, [*bloc, *pivots]).to_numpy()]
    return pd.Series(np.select(enough, [ALONE, ONE_PIVOT, SEVERAL_PIVOTS], SHORT), index=seats.index)
