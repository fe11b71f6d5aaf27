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
from model.races.constants import nearest
from model.races.factors import Factor
from model.races.spreads import stretch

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
        usual = nearest(scales, key.rpartition(":")[0])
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
    signs: pd.DataFrame  # of the size of each miss's own error
    regressors: pd.DataFrame


def misses(
    year: int,
    miss: pd.Series,
    blur: np.ndarray,
    shared: list[Factor],
    own: pd.Series,
    signs: pd.DataFrame,
    regressors: pd.DataFrame,
) -> Misses:
    """From arrays over all series, keeping those that have a miss and a scale of their own."""
    kept = (miss.notna() & own.notna()).to_numpy()
    loadings = np.hstack([factor.loadings for factor in shared])[kept]
    keys = np.array([factor.key for factor in shared for _ in range(factor.loadings.shape[1])])
    used = loadings.any(axis=0)
    keys = np.concatenate([keys[used], own[kept].to_numpy(str)])
    return Misses(
        year, miss[kept].to_numpy(), blur[np.ix_(kept, kept)], loadings[:, used], keys, signs[kept], regressors[kept]
    )


@dataclass(frozen=True)
class Components:
    scales: dict[str, float]
    slopes: dict[str, float]
    spreads: dict[str, float]
    degrees: float  # of each miss's own error
    shared_degrees: float  # from every factor, since the broad ones alone are too few to show their tails


def components(
    cycles: list[Misses], start: dict[str, float], slope_scales: dict[str, float], spread_scales: dict[str, float]
) -> Components:
    """`slope_scales` and `spread_scales` are the spreads of normal priors, about zero, on the slopes of the regressors
    and of the signs.

    Each miss's own error is Student-t, stood in for by a normal whose variance is `swelling` times the scale's.
    """
    scales, names, degrees = start, list(slope_scales), tails.DEGREES[2]
    spreads = dict.fromkeys(spread_scales, 0.0)
    weights = recency([cycle.year for cycle in cycles], SHARED_HALF_LIFE)
    regressors = [cycle.regressors[names].to_numpy(float) for cycle in cycles]
    swelling = [np.ones(len(cycle.miss)) for cycle in cycles]
    signs = pd.concat([cycle.signs for cycle in cycles], ignore_index=True)
    for _ in range(ROUNDS):
        variances = [_variances(cycle, scales, spreads) for cycle in cycles]
        inverses = [
            _inverse(cycle, shared, own * swell)
            for cycle, (shared, own), swell in zip(cycles, variances, swelling, strict=True)
        ]
        gram, moment = np.diag([value**-2.0 for value in slope_scales.values()]), np.zeros(len(names))
        for cycle, x, inverse, weight in zip(cycles, regressors, inverses, weights, strict=True):
            gram, moment = gram + weight * x.T @ inverse @ x, moment + weight * x.T @ inverse @ cycle.miss
        slopes = np.linalg.solve(gram, moment)
        shared_rows, own_rows = [], []
        for place, (cycle, inverse, (shared, own)) in enumerate(zip(cycles, inverses, variances, strict=True)):
            pull, precision = inverse @ (cycle.miss - regressors[place] @ slopes), inverse.diagonal()
            alone = _left_out(pull, precision, own * swelling[place]) | {"variance": own}
            square, known, stand_in = tails.scale_evidence(alone["miss"], alone["blur"], own, degrees)
            swelling[place] = stand_in / own
            about = {"year": cycle.year, "weight": weights[place]}
            own_rows.append(
                pd.DataFrame(about | alone | {"key": cycle.keys[len(shared) :], "square": square, "known": known})
            )
            pull, precision = cycle.loadings.T @ pull, (cycle.loadings * (inverse @ cycle.loadings)).sum(axis=0)
            found = {"key": cycle.keys[: len(shared)], "square": (shared * pull) ** 2, "known": shared * precision}
            shared_rows.append(pd.DataFrame(about | _left_out(pull, precision, shared) | found | {"variance": shared}))
        by_factor, by_miss = (pd.concat(rows, ignore_index=True) for rows in (shared_rows, own_rows))
        spreads = _spread_step(by_miss, signs, spreads, spread_scales)
        evidence = pd.concat([by_factor, by_miss.assign(square=by_miss["square"] / stretch(signs, spreads) ** 2)])
        scales, degrees = pooled_scales(evidence), _degrees(by_miss)
    named = dict(zip(names, slopes.tolist(), strict=True))
    return Components(_expected(scales, evidence), named, spreads, degrees, _degrees(by_factor))


def _left_out(pull: np.ndarray, precision: np.ndarray, variance: np.ndarray) -> dict[str, np.ndarray]:
    """What all else says of an error that has that prior variance."""
    return {"miss": pull / precision, "blur": np.maximum(1 / precision - variance, 1e-6)}


def _degrees(errors: pd.DataFrame) -> float:
    return tails.best_degrees(*errors[["miss", "blur", "variance", "weight"]].to_numpy().T)


def _spread_step(
    errors: pd.DataFrame, signs: pd.DataFrame, spreads: dict[str, float], spread_scales: dict[str, float]
) -> dict[str, float]:
    """One step of Fisher scoring. The signs are centred within each kind of race, since its scale takes their mean."""
    z, current = signs[list(spreads)], np.array(list(spreads.values()))
    weight, kind = errors["weight"], errors["key"]
    information = weight * errors["known"]
    means = (
        z.mul(information, axis=0)
        .groupby(kind)
        .transform("sum")
        .div(information.groupby(kind).transform("sum"), axis=0)
    )
    z, prior = (z - means).to_numpy(), np.array(list(spread_scales.values())) ** -2.0
    score = z.T @ (weight * (errors["square"] / errors["variance"] - errors["known"])) - prior * current
    step = np.linalg.solve(2 * (z.T * information.to_numpy()) @ z + np.diag(prior), score)
    return dict(zip(spreads, (current + step).tolist(), strict=True))


def _variances(cycle: Misses, scales: dict[str, float], spreads: dict[str, float]) -> tuple[np.ndarray, np.ndarray]:
    """Of the shared errors, and of each miss's own."""
    keys, codes = np.unique(cycle.keys, return_inverse=True)
    variances = np.array([nearest(scales, key) ** 2 for key in keys])[codes]
    return variances[: cycle.loadings.shape[1]], variances[cycle.loadings.shape[1] :] * stretch(
        cycle.signs, spreads
    ) ** 2


def _inverse(cycle: Misses, shared: np.ndarray, own: np.ndarray) -> np.ndarray:
    root = cycle.loadings * np.sqrt(shared)
    return linalg.inv(cycle.blur + root @ root.T + np.diag(own), assume_a="pos", check_finite=False)
