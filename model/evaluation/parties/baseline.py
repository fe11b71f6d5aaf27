"""The forecast to beat: a recency-weighted poll average, as wrong as it has been before."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
import pandas as pd

from model.data.parties.evidence import PartyEvidence
from model.evaluation.protocol import ForecastContext, ForecastDistribution, SkippedCase
from model.parties.average import average, recency_weights
from model.parties.layout import FLOOR


@dataclass(frozen=True)
class Average:
    """Its errors are those of the same average at the same horizon before earlier elections, with either sign. They
    are pooled over parties, in units of the binomial spread of each one's share."""

    model_id: str = "average"
    targets: ClassVar[tuple[str, ...]] = ("result",)

    def forecast(
        self, context: ForecastContext, horizon_days: int, samples_count: int, seed: int
    ) -> ForecastDistribution:
        evidence = context.evidence
        errors = [
            (result - shares) / _spread(shares)
            for day, result in evidence.past[evidence.parties].iterrows()
            for shares in [_average(evidence, day, horizon_days)]
        ]
        pool = pd.concat(errors).dropna().to_numpy() if errors else np.zeros(0)
        shares = _average(evidence, pd.Timestamp(evidence.election.date), horizon_days).dropna()
        if shares.empty or not pool.size:
            raise SkippedCase("the average needs polls before this election and an earlier one")
        draws = np.random.default_rng(seed).choice(np.append(pool, -pool), (samples_count, len(shares)))
        return ForecastDistribution((pd.DataFrame(draws, columns=shares.index) * _spread(shares) + shares).clip(0, 100))


def _average(evidence: PartyEvidence, election: pd.Timestamp, horizon_days: int) -> pd.Series:
    used = evidence.polls.used
    known = used[(used["term"] == election) & (used["published"] <= election - pd.Timedelta(days=horizon_days))]
    return average(evidence.poll_shares.loc[known.index], recency_weights(known))


def _spread(shares: pd.Series) -> pd.Series:
    shares = (shares / 100).clip(FLOOR, 1 - FLOOR)
    return (shares * (1 - shares)) ** 0.5
