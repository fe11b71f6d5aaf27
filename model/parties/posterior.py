"""A variant's posterior, by either route: the sampler, or the Gaussian fit with its scales held fixed."""

from typing import TYPE_CHECKING

import numpy as np

from model.parties.gaussian import Gaussian
from model.parties.simulate import Draws

if TYPE_CHECKING:
    from model.inference.sampler import Effort

QUICK_DRAWS = 4000


def quick_draws(fit: Gaussian, seed: int) -> Draws:
    states, offsets = fit.smoother.draw(QUICK_DRAWS, np.random.default_rng(seed))
    scales = {name: np.broadcast_to(value, (QUICK_DRAWS, *value.shape)) for name, value in fit.scales.items()}
    return Draws(states, offsets, scales)


def sampled_draws(fit: Gaussian, seed: int, effort: "Effort | None" = None) -> Draws:
    """The full posterior. The Gaussian fit only chooses the coordinates in which it is sampled."""
    # These import JAX, which the quick route does without.
    from model.inference.sampler import sample
    from model.parties.density import fitted_coordinates, opinion

    coordinates = fitted_coordinates(fit, np.random.default_rng(seed))
    posterior = sample(opinion, (fit.layout, fit.variant, coordinates), seed=seed, effort=effort)
    sites = posterior.pooled()
    return Draws(sites["states"], sites["offsets"], {name: sites[name] for name in fit.scales}, posterior.diagnostics)
