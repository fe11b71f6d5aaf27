"""A quick look at a change to the model: election eve, development cycles only, nothing written."""

from collections.abc import Callable
from functools import cache

import pandas as pd

from model.config import Config
from model.data.sources import Sources
from model.data.us.evidence import RaceEvidence
from model.evaluation.protocol import ForecastDistribution
from model.evaluation.replay import score
from model.evaluation.us import averages, peers, targets
from model.evaluation.us.campaign import campaign
from model.evaluation.us.suite import RaceSuite


def develop(margins: Callable[[RaceEvidence], pd.DataFrame]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The targets table and every race's scores, for a function that returns draws of the margin by race."""
    scores, average = [], []
    for cycle, evidence, actual in _eves():
        draws = margins(evidence).dropna(axis="columns", how="all")
        scores.append(score(ForecastDistribution(draws), actual[actual.index.isin(draws.columns)]).assign(cycle=cycle))
        average.append((averages.plain(campaign(evidence))["margin"] - actual["actual"]).abs().dropna())
    table = pd.concat(scores, ignore_index=True)
    reference = pd.concat(average).rename("absolute_error").rename_axis("race").reset_index()
    met = targets.targets(table, reference, peers.forecasts(Sources(Config())))
    return met[met["period"] == "development"], table


@cache
def _eves() -> list[tuple[int, RaceEvidence, pd.DataFrame]]:
    suite = RaceSuite(Config())
    cases = [case for case in suite.cases([1]) if case.cycle not in suite.holdout]
    return [(case.cycle, suite.context(case).evidence, suite.actual(case)) for case in cases]
