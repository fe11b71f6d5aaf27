"""Coordinates for the walk in which its posterior is nearly a standard normal.

The path is cut at coarse knots. Between them the polls say little, so it is a Brownian bridge on standard normal
steps. At them the polls say much, so their values are sampled directly, as waves of falling length, each of which
follows the volatility only as far as the polls leave it free to. With results as the only coarse knots this is the
plain bridge between elections.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import linalg

from model.parties.gaussian import Gaussian, step_variance
from model.parties.layout import Layout
from model.parties.scales import Array, design_effect, to_state, walk_factor
from model.parties.variants import Variant

# A stretch of the walk ends where its polls would weigh this many times its prior, along its longest wave.
STIFFEST_BRIDGE = 3.0


@dataclass(frozen=True)
class Grid:
    weeks: np.ndarray  # (point,) the weeks that have a state
    coarse: np.ndarray  # (coarse,) points
    base: np.ndarray  # (coarse, d) the straight line between results
    waves: np.ndarray  # (coarse, wave) zero at every result
    wave_term: np.ndarray  # (wave,)
    factor: np.ndarray  # (wave, d, d) of a calm week's covariance at the most probable scales
    freedom: np.ndarray  # (wave, d) 1 where the polls say nothing of the wave, 0 where they fix it


def plain_grid(layout: Layout, variant: Variant) -> Grid:
    """A state for every week, with bridges from result to result."""
    base = to_state(layout.results, variant)
    width = base.shape[1]
    no_waves = np.zeros((len(base), 0)), np.zeros(0, int), np.zeros((0, width, width)), np.zeros((0, width))
    return Grid(np.arange(layout.now + 1), layout.knots[layout.pinned], base, *no_waves)


def fitted_grid(fit: Gaussian, states: np.ndarray) -> Grid:
    """`states` are draws from `fit`. They set the coordinates only: any others would give the same posterior."""
    layout = fit.layout
    root = walk_factor(fit.scales, layout.level, fit.variant)
    covariance, variance = root @ root.mT, step_variance(fit.scales, layout)
    coarse = _coarse_knots(fit, covariance, variance)
    time = np.append(0, np.cumsum(variance))
    results = to_state(layout.results, fit.variant)
    base = np.column_stack([np.interp(time[coarse], time[layout.pinned], column) for column in results.T])

    difference = np.diff(np.eye(len(coarse)), axis=0) / np.sqrt(np.diff(time[coarse]))[:, None]
    term = np.where(np.isin(coarse, layout.pinned), -1, layout.week_term[layout.knots[coarse]])
    blocks = []
    for index in range(len(results)):
        stiffness, shapes = linalg.eigh(difference[:, term == index].T @ difference[:, term == index])
        blocks.append(np.eye(len(coarse))[:, term == index] @ shapes / np.sqrt(stiffness))
    waves, wave_term = np.hstack(blocks), term[term >= 0]
    heights = np.linalg.pinv(waves) @ (states[:, coarse] - base)
    freedom = heights.var(axis=0) / np.einsum("tdd->td", covariance)[wave_term]
    factor = np.linalg.cholesky(covariance)[wave_term]
    return Grid(layout.knots, coarse, base, waves, wave_term, factor, freedom.clip(0, 1))


def _coarse_knots(fit: Gaussian, covariance: np.ndarray, variance: np.ndarray) -> np.ndarray:
    layout, linear = fit.layout, fit.linear
    information = (
        linear.slope * linear.precision(design_effect(fit.scales, layout.poll_family))[..., None]
    ).mT @ linear.slope
    weight = np.linalg.eigvals(covariance[layout.poll_term] @ information).real.max(axis=1)
    weight = np.bincount(layout.poll_knot, weight, len(layout.knots))
    coarse = [0]
    for knot in range(1, len(layout.knots) - 1):
        stiffness = variance[coarse[-1] : knot + 1].sum() * weight[coarse[-1] + 1 : knot + 1].sum() / np.pi**2
        if knot in layout.pinned or stiffness > STIFFEST_BRIDGE:
            coarse.append(knot)
    return np.array([*coarse, len(layout.knots) - 1])


def bridge(grid: Grid, levels: Array, time: Array, walk: Array, xp: Any = np) -> Array:
    """Bend a free walk, (point, d), through `levels` at the coarse points. After the last it runs freely.

    `time` is the variance accumulated by each point.
    """
    left = np.searchsorted(grid.coarse, np.arange(len(grid.weeks)), side="right") - 1
    gap = levels - walk[grid.coarse]
    slope = xp.diff(gap, axis=0) / xp.diff(time[grid.coarse])[:, None]
    slope = xp.concatenate([slope, xp.zeros_like(gap[:1])])
    return walk + gap[left] + (time - time[grid.coarse[left]])[:, None] * slope[left]
