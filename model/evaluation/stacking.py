"""Mixtures of models, weighted by held-out log score."""

import numpy as np
import pandas as pd
from scipy.special import logsumexp, softmax

TOLERANCE = 1e-9
MOST_ITERATIONS = 20_000


def weights(log_densities: pd.DataFrame) -> pd.Series:
    """The weights, summing to one, of the mixture with the best mean log density. Equal if there are no rows.

    `log_densities` has a column per model and a row per held-out observation. The objective is concave, so
    expectation-maximisation reaches its optimum.
    """
    weight = np.full(log_densities.shape[1], 1 / log_densities.shape[1])
    if len(log_densities):
        density = softmax(log_densities.to_numpy(float), axis=1)
        for _ in range(MOST_ITERATIONS):
            previous, weight = weight, weight * (density / (density @ weight)[:, None]).mean(axis=0)
            if np.abs(weight - previous).max() < TOLERANCE:
                break
    return pd.Series(weight, index=log_densities.columns)


def walk_forward(log_densities: pd.DataFrame, cycle: pd.Series) -> tuple[pd.DataFrame, pd.Series]:
    """Each cycle's weights, fitted on earlier cycles only, and every row's log density under its cycle's weights."""
    cycles = sorted(cycle.unique())
    by_cycle = pd.DataFrame([weights(log_densities[cycle < year]) for year in cycles], index=cycles)
    with np.errstate(divide="ignore"):  # a weight may be zero
        stacked = logsumexp(log_densities.to_numpy(float) + np.log(by_cycle.loc[cycle].to_numpy()), axis=1)
    return by_cycle, pd.Series(stacked, index=log_densities.index)
