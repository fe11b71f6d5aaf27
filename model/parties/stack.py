"""How much of the published forecast each variant supplies."""

from datetime import date
from typing import Literal

import numpy as np
import pandas as pd
from pydantic import NonNegativeFloat

from model.config import Config, Record
from model.data.parties.evidence import PartyEvidence
from model.parties.settings import settings_of

FEWEST_ELECTIONS = 2  # scored before the weights are learned
LEAST_WEIGHT = 0.05  # a variant with less is not worth its fit


class Stacking(Record):
    """`calibration/<country>.yml`. Each set of weights is keyed by the day of the last election that it has seen."""

    format: Literal[1] = 1
    command: str
    horizons: list[int]
    elections: list[str]
    sources: dict[str, str]  # the sha256 of each
    log_scores: dict[date, dict[str, float]]  # each variant's mean, on that election alone
    weights: dict[date, dict[str, NonNegativeFloat]]


def stack_weights(evidence: PartyEvidence, config: Config) -> pd.Series:
    """By variant. They are equal unless these same variants were scored on elections known by the as-of date."""
    names = settings_of(evidence.election).stack
    weights = pd.Series(1 / len(names), index=pd.Index(names, name="variant"))
    name = f"calibration/{evidence.election.country}.yml"
    if not config.names(name):
        return weights
    fitted = config.load(name, Stacking).weights
    known = [day for day in fitted if day < min(evidence.as_of, evidence.election.date)]
    if not known or set(fitted[max(known)]) != set(names):
        return weights
    weights = pd.Series(fitted[max(known)]).reindex(weights.index)
    weights = weights[weights >= LEAST_WEIGHT * weights.sum()]
    return weights / weights.sum()


def apportion(weights: pd.Series, count: int) -> pd.Series:
    """Whole numbers of simulated elections that sum to `count`."""
    return pd.Series(np.diff(np.round(weights.cumsum() * count), prepend=0).astype(int), index=weights.index)
