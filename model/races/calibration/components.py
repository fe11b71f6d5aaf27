"""Variance components by marginal likelihood, through MacKay's fixed point.

Every unknown gives a squared posterior mean and the part of it that the data determined. A scale's square is the sum
of the first over the sum of the second, which nets out sampling noise.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import linalg

from model.inference import tails
from model.races.calibration.cycles import recency
from model.races.factors import Factor, scale

# Every scale also gets half an observation of its parent's size, or of this one's, so that none collapses to zero.
UNSEEN = 1.0
UNSEEN_WEIGHT = 0.5
# Years. A race's own scale has hundreds of observations a cycle and can follow change; a shared one has a few.
OWN_HALF_LIFE, SHARED_HALF_LIFE = 4.0, 16.0
ROUNDS = 12


def pooled_scales(evidence: pd.DataFrame) -> dict[str, float]:
    """From rows of `year`, `key`, `square` and `known`."""
    own = evidence["key"].str.startswith("prior:race:")
    weights = np.where(own, recency(evidence["year"], OWN_HALF_LIFE), recency(evidence["year"], SHARED_HALF_LIFE))
    sums = evidence[["square", "known"]].mul(weights, axis=0).groupby(evidence["key"]).sum()
    parents = sums.groupby(sums.index.str.rsplit(":", n=1).str[0]).sum()
    parents = parents[parents.index.str.contains(":")]
    scales = {"unseen": UNSEEN}
    for key, square, known in pd.concat([parents, sums]).itertuples():
        usual = scale(scales, key.rpartition(":")[0])
        scales[key] = float(np.sqrt((square + UNSEEN_WEIGHT * usual**2) / (known + UNSEEN_WEIGHT)))
    return scales


@dataclass(frozen=True)
class Misses:
    """One cycle's misses: `regressors · slopes`, plus the factors, plus each one's own error, plus `blur`."""

    year: int
    miss: np.ndarray
    blur: np.ndarray  # a covariance that is known
    loadings: np.ndarray
    keys: np.ndarray  # of the loadings' columns, then of each miss's own error
    regressors: pd.DataFrame


def misses(
    year: int, miss: pd.Series, blur: np.ndarray, shared: list[Factor], own: pd.Series, regressors: pd.DataFrame
) -> Misses:
    """From arrays over all series, keeping those that have a miss and a scale of their own."""
    kept = (miss.notna() & own.notna()).to_numpy()
    loadings = np.hstack([factor.loadings for factor in shared])[kept]
    keys = np.array([factor.key for factor in shared for _ in range(factor.loadings.shape[1])])
    used = loadings.any(axis=0)
    keys = np.concatenate([keys[used], own[kept].to_numpy(str)])
    return Misses(year, miss[kept].to_numpy(), blur[np.ix_(kept, kept)], loadings[:, used], keys, regressors[kept])


@dataclass(frozen=True)
class Components:
    scales: dict[str, float]
    slopes: dict[str, float]
    degrees: float


def components(cycles: list[Misses], start: dict[str, float], slope_scales: dict[str, float]) -> Components:
    """`slope_scales` are the spreads of normal priors, about zero, on the regressors' slopes."""
    scales, names = start, list(slope_scales)
    weights = recency([cycle.year for cycle in cycles], SHARED_HALF_LIFE)
    for _ in range(ROUNDS):
        variances = [
            pd.Series(cycle.keys).map({key: scale(scales, key) ** 2 for key in set(cycle.keys)}).to_numpy()
            for cycle in cycles
        ]
        inverses = [_inverse(cycle, variance) for cycle, variance in zip(cycles, variances, strict=True)]
        gram, moment = np.diag([value**-2.0 for value in slope_scales.values()]), np.zeros(len(names))
        for cycle, inverse, weight in zip(cycles, inverses, weights, strict=True):
            x = cycle.regressors[names].to_numpy(float)
            gram, moment = gram + weight * x.T @ inverse @ x, moment + weight * x.T @ inverse @ cycle.miss
        slopes = np.linalg.solve(gram, moment)
        rows, left_out = [], []
        for cycle, inverse, variance, weight in zip(cycles, inverses, variances, weights, strict=True):
            pull, precision = (
                inverse @ (cycle.miss - cycle.regressors[names].to_numpy(float) @ slopes),
                inverse.diagonal(),
            )
            mean = variance * np.concatenate([cycle.loadings.T @ pull, pull])
            known = variance * np.concatenate([(cycle.loadings * (inverse @ cycle.loadings)).sum(axis=0), precision])
            rows.append(pd.DataFrame({"year": cycle.year, "key": cycle.keys, "square": mean**2, "known": known}))
            own = variance[-len(pull) :]
            left_out.append([pull / precision, 1 / precision - own, own, np.full(len(pull), weight)])
        scales = pooled_scales(pd.concat(rows, ignore_index=True))
    return Components(scales, dict(zip(names, slopes.tolist(), strict=True)), tails.best_degrees(*np.hstack(left_out)))


def _inverse(cycle: Misses, variance: np.ndarray) -> np.ndarray:
    shared = cycle.loadings * np.sqrt(variance[: cycle.loadings.shape[1]])
    return linalg.inv(
        cycle.blur + shared @ shared.T + np.diag(variance[-len(cycle.miss) :]), assume_a="pos", check_finite=False
    )
