"""A linear change of variables that makes a posterior nearly a standard normal."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import linalg

# The curvature is the prior's, about one in every direction, plus the data's in a few. The search for those few stops
# once what is left would shorten a step by less than a third.
NEGLIGIBLE_CURVATURE = 1.0
DIRECTIONS_PER_ROUND = 96
# A direction flatter than the prior, or curved the wrong way at the points tried, is stretched by at most this much.
FLATTEST = 0.5

Curvature = Callable[[np.ndarray], np.ndarray]  # the Hessian times each column


@dataclass(frozen=True)
class Whitening:
    """The symmetric map `1 + directions · stretch · directionsᵀ`, the inverse square root of the curvature."""

    directions: np.ndarray  # (parameter, rank), orthonormal
    curvature: np.ndarray  # (rank,)

    def __call__(self, vectors: np.ndarray, power: float = -0.5) -> np.ndarray:
        stretch = (self.curvature**power - 1).astype(self.directions.dtype)[:, None]
        return vectors + self.directions @ (stretch * (self.directions.T @ vectors.astype(self.directions.dtype)))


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


def whiten(curvature: Curvature, basis: np.ndarray) -> Whitening:
    """From the curvature within a basis; outside it the prior's is assumed."""
    projected = basis.T @ curvature(basis)
    values, vectors = linalg.eigh((projected + projected.T) / 2, driver="evd")
    values = np.maximum(np.abs(values), FLATTEST)
    kept = np.abs(np.log(values)) > 0.2  # nearer to one than this, a direction is not worth its cost
    return Whitening((basis @ vectors[:, kept]).astype(np.float32), values[kept])
