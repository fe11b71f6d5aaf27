"""A Gaussian that stands in for a linear model with Student-t priors and noise.

Each Student-t is replaced by the normal, with the same centre, that gives the same posterior mean when all the rest is
held as it is. This is expectation propagation on the mean alone, which stays stable where polls and priors conflict.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from model.inference import tails
from model.inference.linear import Gaussian, Loadings

DAMPING = 0.8  # all stand-ins are updated at once, and would overshoot without it

# From what all else says of each observation's expected value (mean, variance), its stand-in (centre, variance).
Likelihood = Callable[[np.ndarray, np.ndarray], tuple[np.ndarray, np.ndarray]]


@dataclass(frozen=True)
class Approximation:
    """The stand-ins' precisions are in `gaussian`."""

    gaussian: Gaussian
    observed: np.ndarray
    mean: np.ndarray

    def left_out(self) -> tuple[np.ndarray, np.ndarray]:
        """The mean and variance of each observation's expected value, given all the others."""
        gaussian = self.gaussian
        fitted = gaussian.design.times(self.mean)
        return _remove(fitted, gaussian.fitted_variance, self.observed, gaussian.noise_precision)

    def without_prior(self) -> tuple[np.ndarray, np.ndarray]:
        """The mean and variance of each unknown, had its own prior been flat."""
        return _remove(self.mean, self.gaussian.variance, 0.0, self.gaussian.prior_precision)


def _remove(
    mean: np.ndarray, variance: np.ndarray, centre: np.ndarray | float, precision: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    rest = variance / np.maximum(1 - variance * precision, 1e-6)
    return mean + rest * precision * (mean - centre), rest


def solve(design: Loadings, observed: np.ndarray, precision: np.ndarray, prior_precision: np.ndarray) -> Approximation:
    gaussian = Gaussian(design, precision, prior_precision)
    return Approximation(gaussian, observed, gaussian.covariance_times(design.transposed_times(precision * observed)))


def student_likelihood(observed: np.ndarray, variance: np.ndarray, degrees: float) -> Likelihood:
    return lambda mean, blur: (observed, tails.scale_evidence(observed - mean, blur, variance, degrees)[2])


def _toward(precision: np.ndarray, variance: np.ndarray) -> np.ndarray:
    return precision ** (1 - DAMPING) / variance**DAMPING


def refine(current: Approximation, likelihood: Likelihood, degrees: np.ndarray) -> Approximation:
    """One sweep. The unknowns' priors have unit variance and `degrees` of freedom."""
    gaussian = current.gaussian
    observed, variance = likelihood(*current.left_out())
    mean, blur = current.without_prior()
    prior = np.ones(len(mean))
    for value in np.unique(degrees[np.isfinite(degrees)]):
        these = degrees == value
        prior[these] = tails.scale_evidence(mean[these], blur[these], prior[these], value)[2]
    precisions = _toward(gaussian.noise_precision, variance), _toward(gaussian.prior_precision, prior)
    return solve(gaussian.design, observed, *precisions)
