"""Keeps the rows of sources that may not be republished out of everything that is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from model.data.polls import Polls
from model.run import Run

# Enough to find a row in its source, and none of its figures.
POINTER = ["poll", "race", "pollster", "slug", "family", "end_date", "source", "line"]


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
    return replace(forecast, evidence=evidence, polls=forecast.polls[ids.isin(polls.used.index)])


def restored(kept: Polls, current: Polls, order: Sequence[str], closed: Sequence[str]) -> Polls:
    """Undo `open_polls`, as far as `current` still holds the polls that were left out."""
    found = current.keep(current.used["source"].isin(closed) & ~current.used.index.isin(kept.used.index))
    used = pd.concat([kept.used, found.used])
    used = used.loc[[poll for poll in order if poll in used.index]]
    answers = pd.concat([kept.answers, found.answers], ignore_index=True)
    answers = answers[answers["poll"].isin(used.index)]
    answers = answers.iloc[used.index.get_indexer(answers["poll"]).argsort(kind="stable")]
    return Polls(used, answers.reset_index(drop=True), kept.set_aside)
