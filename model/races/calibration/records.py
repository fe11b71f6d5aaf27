"""Pollsters' records: how noisy each kind of firm is, and how much of a firm's lean and noise lasts."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import special, stats

from model.races.approximate import LOG_NOISE, log_normal_grid
from model.races.calibration.components import SHARED_HALF_LIFE
from model.races.calibration.cycles import recency
from model.races.constants import Noise, PollsterRecord
from model.races.pollsters import NOISE_GROUPS
from model.races.scale import POINTS

# Below one is possible: weighting by party or past vote steadies a poll. Polls often agree better still than the floor
# allows, but herding does that too, and tells us nothing about voters.
DESIGN_EFFECTS = (0.3, 0.37, 0.45, 0.55, 0.67, 0.82, 1.0, 1.25)
MEMORIES = np.linspace(0.0, 0.95, 20)
MOST_KNOWN = 0.8  # no record fixes a firm's noise for good
SLIGHT = 0.02  # a record that explains less of the variance than this is not kept
ROUNDS = 40


@dataclass(frozen=True)
class Showing:
    """How one cycle's pollsters did."""

    year: int
    leans: pd.DataFrame  # by segment: `mean` and `variance`, from this cycle's polls alone
    groups: pd.DataFrame  # family by noise group
    noise: np.ndarray  # log likelihood: (design effect, family, LOG_NOISE)
    degrees: float


def _hierarchy(likelihood: np.ndarray, groups: np.ndarray, weights: np.ndarray) -> tuple[float, np.ndarray, float]:
    """The log evidence, the groups' effects and the spread of log noise, by expectation-maximisation."""
    effects, spread = np.zeros(groups.shape[1]), 0.5
    for _ in range(ROUNDS):
        joint = likelihood + log_normal_grid(groups @ effects, spread)
        posterior = special.softmax(joint, axis=1)
        weighted = groups.T * weights
        effects = np.linalg.solve(weighted @ groups + np.eye(len(effects)), weighted @ (posterior @ LOG_NOISE))
        squares = (posterior * (LOG_NOISE - (groups @ effects)[:, None]) ** 2).sum(axis=1)
        spread = float(np.sqrt(np.average(squares, weights=weights)))
    return weights @ special.logsumexp(joint, axis=1), effects, spread


def noise_law(showings: list[Showing]) -> Noise:
    sizes = [len(showing.groups) for showing in showings]
    by_cycle = recency([showing.year for showing in showings], SHARED_HALF_LIFE / 2)
    groups, weights = np.vstack([showing.groups for showing in showings]), np.repeat(by_cycle, sizes)
    likelihoods = np.concatenate([showing.noise for showing in showings], axis=1)
    fits = {
        effect: _hierarchy(table, groups, weights) for effect, table in zip(DESIGN_EFFECTS, likelihoods, strict=True)
    }
    design_effect = max(fits, key=lambda effect: fits[effect][0])
    _, effects, spread = fits[design_effect]
    usual = np.average(np.exp(2 * (groups @ effects + spread**2)), weights=weights)
    return Noise(
        design_effect=design_effect,
        degrees=1 / np.average([1 / showing.degrees for showing in showings], weights=by_cycle * sizes),
        groups=dict(zip(NOISE_GROUPS, effects.tolist(), strict=True)),
        spread=spread,
        concentration=4 * POINTS**2 / usual,
    )


def _filter(showings: list[Showing], spread: float, memory: float) -> tuple[float, pd.DataFrame]:
    """Leans as an autoregression from cycle to cycle: its log likelihood, and its prediction of the next cycle."""
    names = pd.Index(sorted({name for showing in showings for name in showing.leans.index}))
    mean, variance, evidence = np.zeros(len(names)), np.full(len(names), spread**2), 0.0
    for showing in showings:
        at, (seen, blur) = names.get_indexer(showing.leans.index), showing.leans[["mean", "variance"]].to_numpy().T
        evidence += stats.norm.logpdf(seen, mean[at], np.sqrt(variance[at] + blur)).sum()
        gain = variance[at] / (variance[at] + blur)
        mean[at] += gain * (seen - mean[at])
        variance[at] *= 1 - gain
        mean, variance = memory * mean, memory**2 * variance + (1 - memory**2) * spread**2
    return evidence, pd.DataFrame({"lean": mean, "lean_known": 1 - variance / spread**2}, index=names)


def records(showings: list[Showing], lean_spread: float, noise: Noise) -> tuple[float, dict[str, PollsterRecord]]:
    """The part of a lean that lasts a cycle, and each firm's prior for the next. Noise is taken to fade as fast."""
    memory = float(max(MEMORIES, key=lambda memory: _filter(showings, lean_spread, memory)[0]))
    effect = DESIGN_EFFECTS.index(noise.design_effect)
    faded = [
        pd.DataFrame(showing.noise[effect] * memory**age, showing.groups.index)
        for age, showing in enumerate(showings[::-1], 1)
    ]
    likelihood = pd.concat(faded).groupby(level=0).sum()
    groups = pd.concat([showing.groups for showing in showings]).groupby(level=0).last().loc[likelihood.index]
    prior = log_normal_grid(groups.to_numpy() @ [noise.groups[group] for group in NOISE_GROUPS], noise.spread)
    posterior = special.softmax(likelihood.to_numpy() + prior, axis=1)
    mean = posterior @ LOG_NOISE
    known = (1 - (posterior @ LOG_NOISE**2 - mean**2) / noise.spread**2).clip(0, MOST_KNOWN)
    table = pd.DataFrame({"noise": mean - np.exp(prior) @ LOG_NOISE, "noise_known": known}, index=likelihood.index)
    table = table.join(_filter(showings, lean_spread, memory)[1], how="outer").fillna(0.0)
    table = table[table[["lean_known", "noise_known"]].max(axis=1) >= SLIGHT].round(3)
    return memory, {str(name): PollsterRecord(**row) for name, row in table.to_dict("index").items()}
