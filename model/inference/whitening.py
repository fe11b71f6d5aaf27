"""A linear change of variables that makes a posterior nearly a standard normal."""

from collections.abc import Callable
from typing import Protocol

import jax
import numpy as np
from scipy import linalg

# The curvature is the prior's, about one in every direction, plus the data's in a few. The search for those few stops
# once what is left would shorten a step by less than a third.
NEGLIGIBLE_CURVATURE = 1.0
DIRECTIONS_PER_ROUND = 96
# A direction flatter than the prior, or curved the wrong way at the points tried, is stretched by at most this much.
FLATTEST = 0.5

Curvature = Callable[[np.ndarray], np.ndarray]  # the Hessian times each column


class Whitening(Protocol):
    """A normal that stands in for the posterior. Vectors are columns."""

    def spread(self, white: np.ndarray) -> np.ndarray:
        """Turns white noise into the normal's."""

    def covariance_times(self, vectors: np.ndarray) -> np.ndarray: ...

    def squared_length(self, vectors: np.ndarray) -> np.ndarray:
        """Of each vector, once whitened."""


def positive(curvature: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The eigenvalues and vectors of each matrix, mended so that it is some normal's curvature."""
    values, vectors = np.linalg.eigh((curvature + curvature.mT) / 2)
    return np.maximum(np.abs(values), FLATTEST), vectors


@jax.jit
def _stretched(columns: jax.Array, rows: jax.Array, stretch: jax.Array, vectors: jax.Array) -> jax.Array:
    return vectors + columns @ (stretch[:, None] * (rows @ vectors.astype(rows.dtype)))


class LowRank:
    """A curvature that is the identity but along a few orthonormal `directions`, a column each."""

    def __init__(self, directions: np.ndarray, curvature: np.ndarray) -> None:
        # Single precision and a copy in each layout make these products fastest.
        self._columns = jax.numpy.asarray(directions, np.float32)
        self._rows = self._columns.T
        self._curvature = curvature

    def _times(self, power: float, vectors: np.ndarray) -> np.ndarray:
        stretch = (self._curvature**power - 1).astype(np.float32)
        return np.array(_stretched(self._columns, self._rows, stretch, vectors))

    def spread(self, white: np.ndarray) -> np.ndarray:
        return self._times(-0.5, white)

    def covariance_times(self, vectors: np.ndarray) -> np.ndarray:
        return self._times(-1.0, vectors)

    def squared_length(self, vectors: np.ndarray) -> np.ndarray:
        along = np.asarray(self._rows @ vectors.astype(np.float32), float)
        return (vectors**2).sum(axis=0) + (self._curvature - 1) @ along**2


def stiff_directions(curvature: Curvature, size: int, rng: np.random.Generator) -> np.ndarray:
    """An orthonormal basis for where the data outweigh the prior, by an adaptive randomised range finder."""
    basis = np.empty((size, 0))
    while basis.shape[1] < size:
        probes = rng.standard_normal((size, min(DIRECTIONS_PER_ROUND, size - basis.shape[1])))
        probes -= basis @ (basis.T @ probes)
        found = _extend(basis, curvature(probes) - probes)
        image = curvature(found) - found
        basis = np.hstack([basis, _extend(basis, image + 1e-6 * found)])
        if np.abs(linalg.eigvalsh(found.T @ image)).max() < NEGLIGIBLE_CURVATURE:
            break
    return basis


def _extend(basis: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    for _ in range(2):  # once is not enough in floating point
        vectors = linalg.qr(vectors - basis @ (basis.T @ vectors), mode="economic", check_finite=False)[0]
    return vectors


def low_rank(curvature: Curvature, basis: np.ndarray) -> LowRank:
    """From the curvature within a basis; outside it the prior's is assumed."""
    values, vectors = positive(basis.T @ curvature(basis))
    kept = np.abs(np.log(values)) > 0.35  # nearer to one than this, a direction is not worth its cost
    return LowRank(basis @ vectors[:, kept], values[kept])
