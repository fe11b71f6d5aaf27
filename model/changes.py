"""Why a forecast moved between two runs."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from model.data.polls import Polls

CAUSES = ["new_polls", "corrected_polls", "time", "method"]
# What a pollster reports. The rest is where we found the poll, or is worked out from other polls.
REPORTED = ["race", "pollster", "start_date", "end_date", "sample_size", "population", "mode", "sponsor", "partisan"]


@dataclass(frozen=True)
class PollChanges:
    """Rows of `Polls.used`."""

    new: pd.DataFrame
    corrected: pd.DataFrame
    removed: pd.DataFrame


@dataclass(frozen=True)
class Snapshot:
    """A run's `mean` forecast by race or party, and its `expected` one, which has no simulation noise."""

    evidence: Any
    method: str  # a digest of the model's code and constants
    mean: pd.Series
    expected: pd.Series


def contents(polls: Polls) -> pd.Series:
    """What each poll says, as text, by its id."""
    answers: dict[str, list[tuple[str, float]]] = {poll: [] for poll in polls.used.index}
    for poll, choice, share in zip(
        *(polls.answers[name].tolist() for name in ("poll", "choice", "share")), strict=True
    ):
        answers[poll].append((choice, share))
    rows = polls.used.filter(REPORTED).astype(str).to_numpy().tolist()
    said = [repr([*row, *sorted(shares)]) for row, shares in zip(rows, answers.values(), strict=True)]
    return pd.Series(said, polls.used.index, dtype=object)


def compare_polls(before: Polls, now: Polls) -> PollChanges:
    old, new = contents(before), contents(now)
    both = new.index.intersection(old.index)
    return PollChanges(now.used.drop(both), now.used.loc[both[old[both] != new[both]]], before.used.drop(both))


def split_move(before: Snapshot, now: Snapshot, expect: Callable[[Any], pd.Series]) -> pd.DataFrame:
    """A row per race or party in both runs: a column per cause, and their `total`, the move in the mean forecast.

    `expect` gives the expected forecast from any evidence, by the present method. The earlier run is brought up to
    date one cause at a time: the method; the date, with all else that is not a poll; corrections and withdrawals;
    new polls.
    """
    polls = compare_polls(before.evidence.polls, now.evidence.polls)
    old_polls = replace(
        now.evidence, polls=now.evidence.polls.keep(~now.evidence.polls.used.index.isin(polls.new.index))
    )
    after_method = before.expected if before.method == now.method else expect(before.evidence)
    after_corrections = expect(old_polls) if len(polls.new) else now.expected
    after_time = after_corrections
    if len(polls.corrected) or len(polls.removed):
        # Old polls may name candidates who have since left the ballot, so they stay with the ballot that they had.
        passing = {name: value for name, value in vars(now.evidence).items() if name in ("as_of", "approval")}
        after_time = expect(replace(before.evidence, **passing))
    stages = [before.expected, after_method, after_time, after_corrections, now.expected]
    total = (now.mean - before.mean).reindex(now.mean.index).dropna()
    levels = pd.concat(stages, axis=1, keys=["before", *reversed(CAUSES)]).reindex(total.index)
    parts = levels.ffill(axis=1).diff(axis=1)[CAUSES].fillna(0.0)
    return _adding_up(parts, total).assign(total=total).rename_axis("subject")


def _adding_up(parts: pd.DataFrame, total: pd.Series) -> pd.DataFrame:
    """Share out the simulation's noise by the causes' sizes, so that a cause that did not act stays at zero."""
    sizes = parts.abs()
    sizes.loc[sizes.sum(axis=1) == 0, "time"] = 1.0  # each date has its own seed
    return parts + sizes.div(sizes.sum(axis=1), axis=0).mul(total - parts.sum(axis=1), axis=0)
