"""The exact posterior of a linear Gaussian model whose precision is block diagonal but for a few shared columns."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import linalg, sparse
from scipy.sparse.csgraph import connected_components


@dataclass(frozen=True)
class Loadings:
    """A matrix whose first columns are dense and shared by many rows, and whose other columns are sparse."""

    shared: np.ndarray
    local: sparse.csr_array

    @property
    def width(self) -> int:
        return self.shared.shape[1] + self.local.shape[1]

    def times(self, values: np.ndarray) -> np.ndarray:
        split = self.shared.shape[1]
        return self.shared @ values[:split] + self.local @ values[split:]

    def transposed_times(self, values: np.ndarray) -> np.ndarray:
        return np.concatenate([self.shared.T @ values, self.local.T @ values])


class Gaussian:
    """The covariance of unknowns with independent priors, seen through `design` with independent noise."""

    def __init__(self, design: Loadings, noise_precision: np.ndarray, prior_precision: np.ndarray) -> None:
        self.design, self.noise_precision, self.prior_precision = design, noise_precision, prior_precision
        self._split = split = design.shared.shape[1]
        weighted = design.local.T @ sparse.diags_array(noise_precision)
        self._local = _block_inverse(weighted @ design.local + sparse.diags_array(prior_precision[split:]))
        cross = weighted @ design.shared
        transfer = self._local @ cross
        scaled = design.shared * np.sqrt(noise_precision)[:, None]
        schur = scaled.T @ scaled + np.diag(prior_precision[:split]) - cross.T @ transfer
        root = linalg.solve_triangular(linalg.cholesky(schur), np.eye(split))
        # The covariance is `_factor @ _factor.T`, plus `_local` among the local columns.
        self._factor = np.vstack([root, -transfer @ root])

    def covariance_times(self, values: np.ndarray) -> np.ndarray:
        product = self._factor @ (self._factor.T @ values)
        product[self._split :] += self._local @ values[self._split :]
        return product

    @cached_property
    def variance(self) -> np.ndarray:
        """Of each unknown."""
        return (self._factor**2).sum(axis=1) + np.concatenate([np.zeros(self._split), self._local.diagonal()])

    @cached_property
    def fitted_variance(self) -> np.ndarray:
        """Of each observation's expected value."""
        local = self.design.local
        return (self.design.times(self._factor) ** 2).sum(axis=1) + (local @ self._local).multiply(local).sum(axis=1)

    def deviations(self, prior_noise: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """Draws about the mean, as (unknown, draw). They inherit the tails of `prior_noise`, of unit variance."""
        noise = rng.standard_normal((len(self.noise_precision), prior_noise.shape[1]))
        pull = self.design.transposed_times(np.sqrt(self.noise_precision)[:, None] * noise)
        return self.covariance_times(pull + np.sqrt(self.prior_precision)[:, None] * prior_noise)


def _block_inverse(matrix: sparse.sparray) -> sparse.csr_array:
    if not matrix.shape[0]:
        return sparse.csr_array((0, 0))
    labels = connected_components(matrix, directed=False)[1]
    order = np.argsort(labels, kind="stable")
    grouped = sparse.csr_array(matrix)[order][:, order]
    ends = np.cumsum(np.bincount(labels))
    blocks = [np.linalg.inv(grouped[a:b, a:b].toarray()) for a, b in zip([0, *ends], ends, strict=False)]
    back = np.argsort(order)
    return sparse.csr_array(sparse.block_diag(blocks, format="csr"))[back][:, back]
