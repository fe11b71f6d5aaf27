"""The opinion model in NumPyro."""

from dataclasses import dataclass

import jax
import jax.numpy as jnp
import numpy as np
import numpyro
from jax.scipy.linalg import solve_triangular
from jax.scipy.special import gammaln
from numpyro import distributions as dist

from model.parties.gaussian import Gaussian
from model.parties.layout import Layout
from model.parties.observation import as_reported, linearise, rounding_variance
from model.parties.path import Grid, bridge, fitted_grid, plain_grid
from model.parties.scales import (
    Prior,
    Scales,
    contrast,
    design_effect,
    offset_spread,
    priors,
    to_shares,
    walk_factor,
    week_variance,
)
from model.parties.variants import ERROR_DF, SHOCK_DF, Variant

GUIDE_DRAWS = 400  # of the Gaussian fit, from which the coordinates are chosen
TAIL_STRETCH = 0.6  # x = sinh(a z) / a with this a gives a Student-t x a nearly normal z
SHOCK_UNIT = 0.8  # about the standard deviation of the logarithm of a week's precision


@dataclass(frozen=True)
class Coordinates:
    """How the unknowns are written. The posterior of `states`, `offsets` and the scales does not depend on it."""

    grid: Grid
    spread: np.ndarray | float  # (offset, party) at the most probable scales
    freedom: np.ndarray | float  # (offset, party) 1 where the polls say nothing of the offset, 0 where they fix it
    stretched: bool  # whether Student-t tails are drawn in


def plain_coordinates(layout: Layout, variant: Variant) -> Coordinates:
    """Everything non-centred, with weekly bridges between results: what one would hand to a stock sampler."""
    return Coordinates(plain_grid(layout, variant), 1.0, 1.0, stretched=False)


def fitted_coordinates(fit: Gaussian, rng: np.random.Generator) -> Coordinates:
    spread = offset_spread(fit.scales, fit.layout, fit.variant)
    factor = contrast(len(fit.layout.parties), fit.variant) * spread[:, None, :]
    prior = factor @ factor.mT
    gain = np.linalg.solve(prior, factor)
    learned = np.einsum("odp,ode,oep->op", gain, prior - fit.smoother.covariances.offsets, gain)
    grid = fitted_grid(fit, fit.smoother.draw(GUIDE_DRAWS, rng)[0])
    return Coordinates(grid, spread, (1 - learned).clip(0, 1), stretched=True)


def opinion(layout: Layout, variant: Variant, coordinates: Coordinates) -> None:
    """Besides the scales, it records `states`, (knot, d), and `offsets`, (offset, d)."""
    scales = {name: numpyro.sample(name, _distribution(prior)) for name, prior in priors(layout, variant).items()}
    path = _path(scales, layout, variant, coordinates.grid)
    points = np.searchsorted(coordinates.grid.weeks, layout.knots)
    numpyro.deterministic("states", path[points])
    offsets = numpyro.deterministic("offsets", _offsets(scales, layout, variant, coordinates))
    seen = path[points[layout.poll_knot]] + layout.loadings @ offsets
    numpyro.factor("polls", log_likelihood(seen, design_effect(scales, layout.poll_family), layout, variant))


def _distribution(prior: Prior) -> dist.Distribution:
    if prior.family == "correlation":
        return dist.LKJCholesky(prior.shape[0], prior.spread)
    if prior.family == "log_normal":
        return dist.LogNormal(np.log(prior.centre), prior.spread).expand(prior.shape)
    if prior.centre:
        return dist.TruncatedNormal(prior.centre, prior.spread, low=0.0).expand(prior.shape)
    return dist.HalfNormal(prior.spread).expand(prior.shape)


def _free(name: str, shape: tuple[int, ...]) -> jax.Array:
    """A site whose density is added separately."""
    return numpyro.sample(name, dist.Normal().expand(shape).mask(False)) if all(shape) else jnp.zeros(shape)


def _path(scales: Scales, layout: Layout, variant: Variant, grid: Grid) -> jax.Array:
    root = walk_factor(scales, layout.level, variant, jnp)
    factor = jnp.linalg.cholesky(root @ root.mT) if variant.scales == "size" else root
    weekly = week_variance(scales, layout.campaign[1 : layout.now + 1], jnp)
    if variant.heavy:
        log_precision = SHOCK_UNIT * _free("shocks", weekly.shape)
        numpyro.factor("shock_density", SHOCK_DF / 2 * jnp.sum(log_precision - jnp.exp(log_precision)))
        weekly = weekly * (SHOCK_DF - 2) / SHOCK_DF * jnp.exp(-log_precision)
    time = jnp.append(0.0, (jnp.cumsum(weekly) + layout.head_start)[grid.weeks[1:] - 1])

    volatility = jnp.sum(root**2, axis=2)[grid.wave_term] / np.sum(grid.factor**2, axis=2)
    log_stretch = grid.freedom * jnp.log(volatility) / 2
    heights = jnp.exp(log_stretch) * jnp.sum(grid.factor * _free("waves", grid.freedom.shape)[:, None, :], axis=2)
    levels = grid.base + grid.waves @ heights
    numpyro.factor("wave_jacobian", log_stretch.sum())

    # The density of the coarse moves. Where they run from result to result, it is the results' transition density.
    width = grid.base.shape[1]
    term, span = layout.week_term[grid.weeks[grid.coarse[1:]]], jnp.diff(time[grid.coarse])
    inverse = solve_triangular(factor, jnp.broadcast_to(jnp.eye(width), factor.shape), lower=True)
    surprise = jnp.sum(_by_term(inverse, jnp.diff(levels, axis=0), term) ** 2, axis=1) / span
    log_volume = jnp.log(jnp.diagonal(factor, axis1=1, axis2=2)).sum(axis=1)[term] + width * jnp.log(span) / 2
    numpyro.factor("moves", -jnp.sum(surprise / 2 + log_volume))

    steps = numpyro.sample("steps", dist.Normal().expand((len(grid.weeks) - 1, width)))
    steps = jnp.sqrt(jnp.diff(time))[:, None] * _by_term(factor, steps, layout.week_term[grid.weeks[1:]])
    walk = jnp.concatenate([jnp.zeros((1, width)), jnp.cumsum(steps, axis=0)])
    return bridge(grid, levels, time, walk, jnp)


def _by_term(matrices: jax.Array, vectors: jax.Array, term: np.ndarray) -> jax.Array:
    """Each vector times its term's matrix. The vectors are in order of term."""
    parts = jnp.split(vectors, np.searchsorted(term, np.arange(1, len(matrices))))
    return jnp.concatenate([part @ matrix.T for part, matrix in zip(parts, matrices, strict=True)])


def _offsets(scales: Scales, layout: Layout, variant: Variant, coordinates: Coordinates) -> jax.Array:
    spread = offset_spread(scales, layout, variant, jnp)
    # An offset that the polls fix is sampled at a constant scale, so that it need not move when its spread does.
    log_shrink = (1 - coordinates.freedom) * jnp.log(coordinates.spread / spread)
    free = _free("offset_steps", spread.shape)
    heavy = layout.offsets_of("start_error", "end_error")[:, None]
    log_jacobian = log_shrink
    if coordinates.stretched:
        growth = jnp.exp(TAIL_STRETCH * free)
        free = jnp.where(heavy, (growth - 1 / growth) / (2 * TAIL_STRETCH), free)
        log_jacobian += heavy * jnp.log(growth + 1 / growth)
    standard = jnp.exp(log_shrink) * free
    student = -(ERROR_DF + 1) / 2 * jnp.log1p(standard**2 / (ERROR_DF - 2))  # with a variance of one
    numpyro.factor("offset_density", jnp.sum(jnp.where(heavy, student, -(standard**2) / 2) + log_jacobian))
    return (spread * standard) @ contrast(len(layout.parties), variant).T


def log_likelihood(seen: jax.Array, design: jax.Array, layout: Layout, variant: Variant) -> jax.Array:
    """Of all the polls, up to a constant, given the state plus the offsets that each saw and its design effect."""
    if variant.likelihood in ("log_ratios", "fixed"):
        linear = linearise(layout, variant, np.zeros(seen.shape))
        noise = linear.values - jnp.sum(linear.slope * seen[:, None, :], axis=2)
        return linear.log_density(noise**2, design, jnp)
    expected = jnp.where(layout.reported, as_reported(to_shares(seen, variant, jnp), layout, jnp), 0.5)
    if variant.likelihood == "shares":
        variance = (design / layout.size)[:, None] * expected * (1 - expected) + rounding_variance(layout)
        return -jnp.sum(layout.reported * ((layout.shares - expected) ** 2 / variance + jnp.log(variance))) / 2
    counts = layout.size[:, None] * layout.shares
    # No poll is noisier than a single respondent, where the concentration would reach zero.
    concentration = jnp.maximum(layout.size - design, 1.0) / (design - 1)
    weights = concentration[:, None] * expected
    by_party = jnp.sum(layout.reported * (gammaln(counts + weights) - gammaln(weights)))
    return by_party + jnp.sum(gammaln(concentration) - gammaln(concentration + counts.sum(axis=1)))
