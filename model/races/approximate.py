"""The posterior with the scales held at their calibrated values. It needs no Markov chain, and takes about a second."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from model.inference import propagation, tails
from model.inference.propagation import Approximation, Likelihood
from model.races.constants import Noise
from model.races.design import Polling
from model.races.pollsters import NoisePrior
from model.races.scale import POINTS, to_share
from model.races.terms import Term, loadings, stacked

SWEEPS = 5  # by then no race's mean moves by more than a few hundredths of a point
LEAST_PRECISION = 0.05  # of a count, against its usual: the beta-binomial flattens out far from its peak
LOG_NOISE = np.linspace(np.log(0.1), np.log(20.0), 24)  # where each family's posterior is worked out


@dataclass(frozen=True)
class Approximate:
    unknowns: Approximation
    noise: np.ndarray  # (family, grid): the posterior over LOG_NOISE


def noise_likelihood(prior: NoisePrior, miss: np.ndarray, blur: np.ndarray, noise: Noise) -> np.ndarray:
    """Log likelihood by family over LOG_NOISE, from how far each poll lies from what the others predict."""
    by_noise = [
        np.bincount(
            prior.family,
            tails.log_density(miss, blur, prior.variance(noise.design_effect, value), noise.degrees),
            len(prior.families),
        )
        for value in np.exp(LOG_NOISE)
    ]
    return np.column_stack(by_noise)


def log_normal_grid(mean: np.ndarray, spread: np.ndarray | float) -> np.ndarray:
    return special.log_softmax(-(((LOG_NOISE - mean[:, None]) / np.reshape(spread, (-1, 1))) ** 2) / 2, axis=1)


def dirichlet_likelihood(polling: Polling, observed: np.ndarray, concentration: float) -> Likelihood:
    """Dirichlet-multinomial counts. Given how many chose either side, those who chose the left are beta-binomial."""
    readings = polling.readings
    count = (readings["size"] * readings["fresh"] * (readings["left"] + readings["right"]) / 100).to_numpy(float)[
        :, None
    ]
    left = count * to_share(polling.observed)[:, None]
    nodes, weights = np.polynomial.hermite_e.hermegauss(15)
    usual = POINTS**2 * 4 * (1 / count[:, 0] + 1 / concentration)

    def likelihood(mean: np.ndarray, blur: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        # Quadrature about where a normal likelihood would put the value, reweighted to the true one.
        gain = blur / (blur + usual)
        values = (mean + gain * (observed - mean))[:, None] + np.sqrt(gain * usual)[:, None] * nodes
        alpha = concentration * to_share(values + (polling.observed - observed)[:, None])
        beta = concentration - alpha
        logs = special.betaln(left + alpha, count - left + beta) - special.betaln(alpha, beta)
        posterior = special.softmax(
            logs + (values - observed[:, None]) ** 2 / (2 * usual[:, None]) + np.log(weights), axis=1
        )
        centre = (posterior * values).sum(axis=1)
        spread = (posterior * (values - centre[:, None]) ** 2).sum(axis=1)
        variance = 1 / np.maximum(1 / spread - 1 / blur, LEAST_PRECISION / usual)
        return centre + (centre - mean) * variance / blur, variance

    return likelihood


def approximate(
    terms: list[Term], observed: np.ndarray, prior: NoisePrior, noise: Noise, counts: Likelihood | None = None
) -> Approximate:
    """`counts` replaces the Student-t likelihood."""
    design, degrees = loadings(terms), stacked(terms, {term.name: term.degrees for term in terms})
    log_prior = log_normal_grid(prior.mean, prior.spread)
    posterior = np.exp(log_prior)

    def variances() -> np.ndarray:
        return prior.variance(noise.design_effect, np.exp(posterior @ LOG_NOISE)[prior.family])

    current = propagation.solve(design, observed, 1 / variances(), np.ones(design.width))
    for sweep in range(SWEEPS):
        if sweep % 2 == 0:
            mean, blur = current.left_out()
            posterior = special.softmax(log_prior + noise_likelihood(prior, observed - mean, blur, noise), axis=1)
        likelihood = counts or propagation.student_likelihood(observed, variances(), noise.degrees)
        current = propagation.refine(current, likelihood, degrees)
    return Approximate(current, posterior)
