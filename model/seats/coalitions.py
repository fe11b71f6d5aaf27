"""Majorities and the balance of power.

`draws` gives the columns of simulated elections by name. Only arithmetic and logic are done on them, so they may be
arrays, or the recipes from which a page's numbers are worked out.
"""

from collections.abc import Iterable
from functools import reduce
from operator import add, or_
from typing import Any, NamedTuple


class Needs(NamedTuple):
    """What a bloc needs for a majority. Exactly one of these holds in each simulated election."""

    nobody: Any
    one_pivot: Any
    several_pivots: Any
    more_than_all: Any


def joint_seats(draws: Any, parties: Iterable[str]) -> Any:
    """A party that is not tracked adds none."""
    columns = [draws[name] for party in dict.fromkeys(parties) if (name := f"seats_{party}") in draws]
    return reduce(add, columns) if columns else draws["size"] * 0


def has_majority(draws: Any, parties: Iterable[str]) -> Any:
    return joint_seats(draws, parties) > draws["size"] / 2


def balance_of_power(draws: Any, bloc: list[str], pivots: list[str]) -> Needs:
    alone = has_majority(draws, bloc)
    with_one = reduce(or_, [has_majority(draws, [*bloc, pivot]) for pivot in pivots] or [alone])
    with_all = has_majority(draws, [*bloc, *pivots])
    return Needs(alone, with_one & ~alone, with_all & ~with_one, ~with_all)
