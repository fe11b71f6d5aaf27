"""The Student-t distribution of unit variance, as a mixture of normals."""

from functools import cache

import numpy as np
from scipy import special, stats

# From nearly the heaviest tails with a finite kurtosis to nearly normal ones.
DEGREES = (4.0, 5.0, 6.0, 8.0, 12.0, 20.0)
_VARIANCES = np.geomspace(0.08, 300, 28)


@cache
def mixture(degrees: float) -> tuple[np.ndarray, np.ndarray]:
    """Variances and their log weights."""
    if np.isinf(degrees):
        return np.ones(1), np.zeros(1)
    weights = stats.invgamma.logpdf(_VARIANCES, degrees / 2, scale=(degrees - 2) / 2) + np.log(_VARIANCES)
    return _VARIANCES, weights - special.logsumexp(weights)


def unit_draws(degrees: float, shape: tuple[int, ...], rng: np.random.Generator) -> np.ndarray:
    if np.isinf(degrees):
        return rng.standard_normal(shape)
    return rng.standard_t(degrees, shape) * np.sqrt((degrees - 2) / degrees)


def _components(
    miss: np.ndarray, blur: np.ndarray, variance: np.ndarray, degrees: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    variances, weights = mixture(degrees)
    own = variance[..., None] * variances
    total = own + blur[..., None]
    return own, total, weights - (np.log(2 * np.pi * total) + miss[..., None] ** 2 / total) / 2


def log_density(miss: np.ndarray, blur: np.ndarray, variance: np.ndarray, degrees: float) -> np.ndarray:
    """Of a Student-t with that variance plus a normal of variance `blur`."""
    return np.log(np.exp(_components(miss, blur, variance, degrees)[2]).sum(axis=-1) + 1e-300)


def scale_evidence(miss: np.ndarray, blur: np.ndarray, variance: np.ndarray, degrees: float) -> tuple[np.ndarray, ...]:
    """The two terms of the fixed point for `variance`, and the variance of a normal that takes as much of `miss`."""
    own, total, logs = _components(miss, blur, variance, degrees)
    taken = special.softmax(logs, axis=-1) * own / total
    known = taken.sum(axis=-1)
    return variance * miss**2 * (taken / total).sum(axis=-1), known, blur * known / np.maximum(1 - known, 1e-9)


def best_degrees(miss: np.ndarray, blur: np.ndarray, variance: np.ndarray, weights: np.ndarray) -> float:
    """The tail weight of greatest likelihood."""
    return max(DEGREES, key=lambda degrees: weights @ log_density(miss, blur, variance, degrees))
