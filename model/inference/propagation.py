"""Expectation propagation: the Gaussian that matches a linear model with Student-t priors and noise."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from model.inference import tails
from model.inference.linear import Gaussian, Loadings

DAMPING = 0.7  # all stand-ins are updated at once, and would overshoot without it
WEAKEST = 0.05  # an outlier's stand-in keeps this much of its precision, so that the whole stays positive definite

# From what all else says of each observation's expected value (mean, variance), that value's mean and variance.
Likelihood = Callable[[np.ndarray, np.ndarray], tuple[np.ndarray, np.ndarray]]


@dataclass(frozen=True)
class Approximation:
    """Each observation and each prior is stood in for by a normal: precisions in `gaussian`, centres here."""

    gaussian: Gaussian
    observed: np.ndarray
    prior_centre: np.ndarray
    mean: np.ndarray

    def left_out(self) -> tuple[np.ndarray, np.ndarray]:
        """The mean and variance of each observation's expected value, given all the others."""
        gaussian = self.gaussian
        return _remove(
            gaussian.design.times(self.mean), gaussian.fitted_variance, self.observed, gaussian.noise_precision
        )

    def without_prior(self) -> tuple[np.ndarray, np.ndarray]:
        """The mean and variance of each unknown, had its own prior been flat."""
        return _remove(self.mean, self.gaussian.variance, self.prior_centre, self.gaussian.prior_precision)


def _remove(
    mean: np.ndarray, variance: np.ndarray, centre: np.ndarray, precision: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    rest = variance / np.maximum(1 - variance * precision, 1e-6)
    return mean + rest * precision * (mean - centre), rest


def solve(
    design: Loadings, observed: np.ndarray, precision: np.ndarray, prior_centre: np.ndarray, prior_precision: np.ndarray
) -> Approximation:
    gaussian = Gaussian(design, precision, prior_precision)
    pull = design.transposed_times(precision * observed) + prior_precision * prior_centre
    return Approximation(gaussian, observed, prior_centre, gaussian.covariance_times(pull))


def student_likelihood(observed: np.ndarray, variance: np.ndarray, degrees: float) -> Likelihood:
    def likelihood(mean: np.ndarray, blur: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        noise, spread = tails.moments(observed - mean, blur, variance, degrees)
        return observed - noise, spread

    return likelihood


def _stand_in(
    rest: tuple[np.ndarray, np.ndarray],
    wanted: tuple[np.ndarray, np.ndarray],
    old: tuple[np.ndarray, np.ndarray],
    usual: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """The centre and precision that turn the moments `rest` into those `wanted`, part of the way from `old`."""
    precision = np.maximum(1 / wanted[1] - 1 / rest[1], WEAKEST * usual)
    pull = wanted[0] * precision + (wanted[0] - rest[0]) / rest[1]
    precision = DAMPING * precision + (1 - DAMPING) * old[1]
    return (DAMPING * pull + (1 - DAMPING) * old[0] * old[1]) / precision, precision


def refine(current: Approximation, likelihood: Likelihood, variance: np.ndarray, degrees: np.ndarray) -> Approximation:
    """One sweep. `variance` is the noise's; the unknowns' priors have unit variance and `degrees` of freedom."""
    gaussian = current.gaussian
    rest = current.left_out()
    observed, precision = _stand_in(rest, likelihood(*rest), (current.observed, gaussian.noise_precision), 1 / variance)
    mean, blur = current.without_prior()
    wanted = np.empty((2, len(mean)))
    for value in np.unique(degrees):
        these = degrees == value
        wanted[:, these] = tails.moments(mean[these], blur[these], np.ones(these.sum()), value)
    old = (current.prior_centre, gaussian.prior_precision)
    prior = _stand_in((mean, blur), (wanted[0], wanted[1]), old, np.ones(len(mean)))
    return solve(gaussian.design, observed, precision, *prior)
