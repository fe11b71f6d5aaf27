"""Keeps the rows of sources that may not be republished out of everything that is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from model.data.polls import Polls
from model.run import Run

# Enough to find a row in its source, and none of its figures.
POINTER = ["poll", "race", "pollster", "slug", "family", "end_date", "source", "line"]
NOT_FROM_POLLS = ["fundamentals", "others", "drift"]  # the steps that are not made from a subject's own polls
SAME_MARGIN = 0.005  # points: equal but for rounding


def closed_sources(run: Run) -> list[str]:
    return [source.id for source in run.sources if not source.republish]


def open_polls(polls: Polls, closed: Sequence[str]) -> Polls:
    aside = polls.set_aside
    shut = aside["source"].isin(closed)
    aside = aside.assign(pollster=aside["pollster"].mask(shut, ""), end_date=aside["end_date"].mask(shut))
    return replace(polls.keep(~polls.used["source"].isin(closed)), set_aside=aside)


def withheld(polls: Polls, closed: Sequence[str]) -> pd.DataFrame:
    return polls.used[polls.used["source"].isin(closed)].reset_index().filter(POINTER)


def open_forecast(forecast: Any, closed: Sequence[str]) -> Any:
    """The forecast as pages may see it."""
    polls = open_polls(forecast.evidence.polls, closed)
    ids = forecast.polls.get("poll", forecast.polls.index)
    evidence = replace(forecast.evidence, polls=polls)
    shown = ids.isin(polls.used.index)
    steps = forecast.steps
    if not shown.all():
        hidden = forecast.polls[~shown]
        steps = open_steps(steps, hidden.join(forecast.evidence.polls.used["race"]) if "race" in steps else hidden)
    return replace(forecast, evidence=evidence, polls=forecast.polls[shown], steps=steps)


def open_steps(steps: pd.DataFrame, hidden: pd.DataFrame) -> pd.DataFrame:
    """Merge the steps from polls of a race or party that has one `hidden` poll, or whose plain average is such a poll's
    figure. Parties add up to 100, so one's steps could be found from the others': they are merged all or none."""
    subject = "race" if "race" in steps else "party"
    average = steps[steps["step"] == "average"].set_index(subject)["points"]
    same = np.abs(hidden["raw"].to_numpy() - average.reindex(hidden[subject]).to_numpy()) < SAME_MARGIN
    exposed = steps[subject].isin(hidden[subject][same | ~hidden[subject].duplicated(keep=False)])
    merged = steps[(exposed if subject == "race" else exposed.any()) & ~steps["step"].isin(NOT_FROM_POLLS)]
    if merged.empty:
        return steps
    totals = merged.assign(points=merged.groupby(subject)["points"].transform("sum")).drop_duplicates(subject)
    totals = totals.assign(step="polls", label="Polls, weighted and adjusted")
    return pd.concat([steps.drop(merged.index), totals]).sort_index(ignore_index=True)


def restored(kept: Polls, current: Polls, order: Sequence[str], closed: Sequence[str]) -> Polls:
    """Undo `open_polls`, as far as `current` still holds the polls that were left out."""
    found = current.keep(current.used["source"].isin(closed) & ~current.used.index.isin(kept.used.index))
    used = pd.concat([kept.used, found.used])
    used = used.loc[[poll for poll in order if poll in used.index]]
    answers = pd.concat([kept.answers, found.answers], ignore_index=True)
    answers = answers[answers["poll"].isin(used.index)]
    answers = answers.iloc[used.index.get_indexer(answers["poll"]).argsort(kind="stable")]
    return Polls(used, answers.reset_index(drop=True), kept.set_aside)
