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


def _half_life(key: str) -> float:
    plentiful = key.startswith("prior:") and key not in ("prior:nation", "prior:office")
    return OWN_HALF_LIFE if plentiful else SHARED_HALF_LIFE


def _sums(evidence: pd.DataFrame) -> pd.DataFrame:
    half_lives = evidence["key"].map({key: _half_life(key) for key in set(evidence["key"])}).to_numpy()
    return (
        evidence[["square", "known"]].mul(recency(evidence["year"], half_lives), axis=0).groupby(evidence["key"]).sum()
    )


def _expected(scales: dict[str, float], evidence: pd.DataFrame) -> dict[str, float]:
    """A variance seen a few times is, on average, larger than its likeliest value: by n / (n - 2) on n degrees of
    freedom. Three are added to those observed, the fewest for which that average exists."""
    degrees = _sums(evidence)["known"] + 3
    return scales | {key: float(scales[key] * np.sqrt(n / (n - 2))) for key, n in degrees.items()}


def pooled_scales(evidence: pd.DataFrame) -> dict[str, float]:
    """From rows of `year`, `key`, `square` and `known`."""
    sums = _sums(evidence)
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
    stretch: np.ndarray  # of each miss's own error
    regressors: pd.DataFrame


def misses(
    year: int,
    miss: pd.Series,
    blur: np.ndarray,
    shared: list[Factor],
    own: pd.Series,
    stretch: np.ndarray,
    regressors: pd.DataFrame,
) -> Misses:
    """From arrays over all series, keeping those that have a miss and a scale of their own."""
    kept = (miss.notna() & own.notna()).to_numpy()
    loadings = np.hstack([factor.loadings for factor in shared])[kept]
    keys = np.array([factor.key for factor in shared for _ in range(factor.loadings.shape[1])])
    used = loadings.any(axis=0)
    keys = np.concatenate([keys[used], own[kept].to_numpy(str)])
    return Misses(
        year, miss[kept].to_numpy(), blur[np.ix_(kept, kept)], loadings[:, used], keys, stretch[kept], regressors[kept]
    )


@dataclass(frozen=True)
class Components:
    scales: dict[str, float]
    slopes: dict[str, float]
    degrees: float


def components(cycles: list[Misses], start: dict[str, float], slope_scales: dict[str, float]) -> Components:
    """`slope_scales` are the spreads of normal priors, about zero, on the regressors' slopes.

    Each miss's own error is Student-t, stood in for by a normal whose variance is `swelling` times the scale's.
    """
    scales, names, degrees = start, list(slope_scales), tails.DEGREES[2]
    weights = recency([cycle.year for cycle in cycles], SHARED_HALF_LIFE)
    regressors = [cycle.regressors[names].to_numpy(float) for cycle in cycles]
    swelling = [np.ones(len(cycle.miss)) for cycle in cycles]
    for _ in range(ROUNDS):
        variances = [_variances(cycle, scales) for cycle in cycles]
        inverses = [
            _inverse(cycle, shared, own * swell)
            for cycle, (shared, own), swell in zip(cycles, variances, swelling, strict=True)
        ]
        gram, moment = np.diag([value**-2.0 for value in slope_scales.values()]), np.zeros(len(names))
        for cycle, x, inverse, weight in zip(cycles, regressors, inverses, weights, strict=True):
            gram, moment = gram + weight * x.T @ inverse @ x, moment + weight * x.T @ inverse @ cycle.miss
        slopes = np.linalg.solve(gram, moment)
        rows, left_out = [], []
        for place, (cycle, inverse, (shared, own)) in enumerate(zip(cycles, inverses, variances, strict=True)):
            pull, precision = inverse @ (cycle.miss - regressors[place] @ slopes), inverse.diagonal()
            alone = pull / precision, np.maximum(1 / precision - own * swelling[place], 1e-6), own
            square, known, stand_in = tails.scale_evidence(*alone, degrees)
            swelling[place] = stand_in / own
            square = np.concatenate([(shared * (cycle.loadings.T @ pull)) ** 2, square / cycle.stretch**2])
            known = np.concatenate([shared * (cycle.loadings * (inverse @ cycle.loadings)).sum(axis=0), known])
            rows.append(pd.DataFrame({"year": cycle.year, "key": cycle.keys, "square": square, "known": known}))
            left_out.append([*alone, np.full(len(pull), weights[place])])
        evidence = pd.concat(rows, ignore_index=True)
        scales = pooled_scales(evidence)
        degrees = tails.best_degrees(*np.hstack(left_out))
    return Components(_expected(scales, evidence), dict(zip(names, slopes.tolist(), strict=True)), degrees)


def _variances(cycle: Misses, scales: dict[str, float]) -> tuple[np.ndarray, np.ndarray]:
    """Of the shared errors, and of each miss's own."""
    keys, codes = np.unique(cycle.keys, return_inverse=True)
    variances = np.array([scale(scales, key) ** 2 for key in keys])[codes]
    return variances[: cycle.loadings.shape[1]], variances[cycle.loadings.shape[1] :] * cycle.stretch**2


def _inverse(cycle: Misses, shared: np.ndarray, own: np.ndarray) -> np.ndarray:
    root = cycle.loadings * np.sqrt(shared)
    return linalg.inv(cycle.blur + root @ root.T + np.diag(own), assume_a="pos", check_finite=False)
