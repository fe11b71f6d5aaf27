"""The opinion model of candidate races, in NumPyro."""

from functools import reduce
from itertools import groupby

import jax
import jax.numpy as jnp
import numpy as np
import numpyro
import numpyro.distributions as dist
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from model.inference.sums import VARIANCES
from model.races.design import Design
from model.races.own import OWN, Own
from model.races.terms import Term, places

DESIGN_EFFECT_DOUBT = 0.15  # the prior spread of its logarithm: about one step of the grid it is calibrated on
NOISE_DOUBT = 0.2  # of the logarithm of a multiplier on every pollster's noise
NUISANCE = ("repeat", "sample")  # terms whose values nothing reads


def _student(degrees: np.ndarray | float, mean: jax.Array | float, deviation: jax.Array | float) -> dist.Distribution:
    """With that standard deviation."""
    if np.isinf(degrees).all():
        return dist.Normal(mean, deviation)
    return dist.StudentT(degrees, mean, deviation * np.sqrt((degrees - 2) / degrees))


def _multiplier(name: str, doubt: float) -> jax.Array:
    """The logarithm of a factor on calibrated scales, which tonight's polls may move."""
    return jnp.log(numpyro.sample(f"{name}_multiplier", dist.LogNormal())) * doubt


def _blocks(terms: list[Term]) -> dict[str, dict[str, np.ndarray]]:
    """For the sampler: the unknowns of the local terms, numbered by which of them polls tie together."""
    local = [term for term in terms if term.local]
    touched = abs(sparse.hstack([sparse.csr_array(term.matrix)[term.rows] for term in local]))
    numbers = connected_components(touched.T @ touched, directed=False)[1]
    return {name: {"blocks": numbers[place]} for name, place in places(local).items()}


def _effects(term: Term, centring: np.ndarray | float, hints: dict[str, np.ndarray] | None) -> jax.Array:
    """`centring` moves a multiplier from the effects to their prior. It changes the coordinates and not the model."""
    log_multiplier = _multiplier(term.name, term.doubt) if term.doubt else 0.0
    prior = _student(term.degrees, jnp.zeros(len(term.scales)), jnp.exp(centring * log_multiplier))
    effects = numpyro.sample(term.name, prior, infer=hints) * jnp.exp((1 - centring) * log_multiplier) * term.scales
    return effects if term.name in NUISANCE else numpyro.deterministic(f"{term.name}_effects", effects)


def _own_effects(own: Own, hints: dict[str, np.ndarray]) -> jax.Array:
    mixing = dist.Categorical(logits=own.sums.log_weights())
    prior = dist.MixtureSameFamily(mixing, dist.Normal(0.0, np.broadcast_to(np.sqrt(VARIANCES), mixing.logits.shape)))
    return numpyro.deterministic("own_effects", numpyro.sample("own", prior, infer=hints) * own.term.scales)


def _by_row(term: Term, effects: jax.Array) -> jax.Array:
    if not term.local:
        return term.matrix @ effects
    # Rows padded to one length: on a CPU, a gather is much faster than a scatter.
    matrix = sparse.csr_array(term.matrix)
    counts = np.diff(matrix.indptr)
    filled = np.arange(max(counts.max(), 1)) < counts[:, None]
    columns, values = np.zeros(filled.shape, int), np.zeros(filled.shape)
    columns[filled], values[filled] = matrix.indices, matrix.data
    parts = (effects[column] * value for column, value in zip(columns.T, values.T, strict=True))
    return reduce(jnp.add, parts)


def _by_poll(terms: list[Term], effects: dict[str, jax.Array]) -> jax.Array:
    """Terms that group the polls alike are added before they are spread over the polls."""
    total = jnp.zeros(len(terms[0].rows))
    for _, group in groupby(terms, key=lambda term: id(term.rows)):
        alike = list(group)
        values = reduce(jnp.add, (_by_row(term, effects[term.name]) for term in alike))
        total += values if np.array_equal(alike[0].rows, np.arange(len(values))) else values[alike[0].rows]
    return jax.lax.optimization_barrier(total)  # or the compiler recomputes the likelihood's slope for every term


def opinion(design: Design, own: Own, centring: dict[str, np.ndarray]) -> None:
    """With no `centring` this is the usual non-centred model."""
    terms = [term for term in design.terms if len(term.scales) and term.name not in OWN]
    hints = _blocks([own.term, *terms])
    effects = {
        term.name: _effects(term, centring.get(term.name, 0.0) if term.doubt else 0.0, hints.get(term.name))
        for term in terms
    }
    if not len(design.observed):
        return
    expected = _by_poll([own.term, *terms], effects | {"own": _own_effects(own, hints["own"])})

    prior, usual = design.polling.noise, design.constants.noise
    design_effect = usual.design_effect * jnp.exp(_multiplier("design_effect", DESIGN_EFFECT_DOUBT))
    standing = numpyro.sample("family_noise", dist.Normal(jnp.zeros(len(prior.families))))
    noise = jnp.exp(prior.mean + _multiplier("noise", NOISE_DOUBT) + prior.spread * standing)
    numpyro.deterministic("design_effect", design_effect)
    numpyro.deterministic("noise", noise)
    deviation = jnp.sqrt(prior.variance(design_effect, noise[prior.family]))
    numpyro.sample("polls", _student(usual.degrees, expected, deviation), obs=design.observed)
