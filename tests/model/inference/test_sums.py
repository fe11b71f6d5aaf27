"""Sums of two Student-t variables, against numerical integration of their densities."""

import numpy as np
import pytest
from scipy import stats

from model.inference.sums import VARIANCES, sums

GRID = np.linspace(-60, 60, 24_001)


def student(values, variance, degrees):
    scale = np.sqrt(variance * (1 - 2 / degrees))
    return stats.norm.pdf(values, scale=scale) if np.isinf(degrees) else stats.t.pdf(values, degrees, scale=scale)


def joint(total, share, first, second):
    """The density of the first part's value and the sum, over the grid."""
    return student(GRID, share, first) * student(total - GRID, 1 - share, second)


@pytest.mark.parametrize(("share", "first", "second"), [(0.5, 6, 4), (0.9, 6, 4), (0.2, 20, 5), (0.7, 6, np.inf)])
def test_the_density_is_the_convolution(share, first, second):
    weights = np.exp(sums(np.array([share]), first, second).log_weights()[0])
    for total in (0.0, 0.5, 1.0, 2.0, 3.0):
        exact = np.trapezoid(joint(total, share, first, second), GRID)
        assert weights @ stats.norm.pdf(total, scale=np.sqrt(VARIANCES)) == pytest.approx(exact, rel=0.03)


@pytest.mark.parametrize("total", [0.3, -2.0, 5.0])
def test_the_parts_have_their_distribution_given_the_sum(total):
    shares = np.array([0.3, 0.7])
    parts = sums(shares, 6, 4).first_parts(np.full((40_000, 2), total), np.random.default_rng(0))
    for share, draws in zip(shares, parts.T, strict=True):
        density = joint(total, share, 6, 4)
        exact = np.cumsum(density) / density.sum()
        assert np.abs(np.searchsorted(np.sort(draws), GRID) / len(draws) - exact).max() < 0.02


def test_a_part_with_no_variance_is_zero():
    assert not sums(np.zeros(1), 6, 4).first_parts(np.full((100, 1), 3.0), np.random.default_rng(0)).any()
