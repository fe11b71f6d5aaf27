"""Hamiltonian Monte Carlo for a batch of chains on a whitened posterior."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from model.inference.whitening import Whitening

Potential = Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]

# A quarter turn gives independent draws of a standard normal. A little more helps the directions that whitening left
# too wide, and varying it keeps any one frequency from resonating.
DURATION = (1.0, 2.8)
DIVERGENT_ENERGY = 1000.0  # as in Stan and NumPyro
MOST_STEPS = 200


@dataclass
class Chains:
    """Chains that share a step size and move in step. Arrays are (parameter, chain)."""

    potential: Potential
    position: np.ndarray
    rng: np.random.Generator
    divergences: int = 0
    steps: int = 0

    def __post_init__(self) -> None:
        self.energy, self.gradient = self.potential(self.position)

    def adopt(self, whitening: Whitening, centre: np.ndarray) -> None:
        self.whitening, self.centre = whitening, centre[:, None]
        self.white = whitening(self.position - self.centre, 0.5)
        self.position = self.centre + whitening(self.white)
        self.energy, self.gradient = self.potential(self.position)
        self.force = self.white - whitening(self.gradient)

    def move(self, step_size: float) -> np.ndarray:
        """One transition; returns each chain's chance of acceptance.

        The standard normal part of the motion is a rotation, done exactly (split HMC, Shahbaba and others, 2014), so
        only the posterior's departure from it limits the step size.
        """
        steps = min(int(np.ceil(self.rng.uniform(*DURATION) / step_size)), MOST_STEPS)
        angle = step_size * self.rng.uniform(0.8, 1.0)
        cos, sin = np.cos(angle), np.sin(angle)
        white, force = self.white, self.force
        momentum = self.rng.standard_normal(white.shape)
        before = self.energy + _kinetic(momentum)
        with np.errstate(all="ignore"):
            for step in range(steps):
                momentum += (angle if step else angle / 2) * force
                white, momentum = cos * white + sin * momentum, cos * momentum - sin * white
                position = self.centre + self.whitening(white)
                energy, gradient = self.potential(position)
                force = white - self.whitening(gradient)
            error = np.nan_to_num(energy + _kinetic(momentum + angle / 2 * force) - before, nan=np.inf, neginf=np.inf)
        self.steps += steps
        self.divergences += int((error > DIVERGENT_ENERGY).sum())
        chance = np.exp(-error.clip(min=0))
        accepted = self.rng.random(len(chance)) < chance
        self.white = np.where(accepted, white, self.white)
        self.force = np.where(accepted, force, self.force)
        self.position = np.where(accepted, position, self.position)
        self.energy = np.where(accepted, energy, self.energy)
        self.gradient = np.where(accepted, gradient, self.gradient)
        return chance

    def tune(self, step_size: float, transitions: int, acceptance: float) -> float:
        """Move while steering the step size toward an acceptance rate. The slowest chains count most."""
        sizes = []
        for done in range(transitions):
            chance = self.move(step_size)
            rate = 1 / np.mean(1 / (chance + 0.5)) - 0.5
            step_size = min(step_size * np.exp(1.5 * (rate - acceptance) / (1 + done / 6) ** 0.6), 1.0)
            sizes.append(step_size)
        return float(np.exp(np.log(sizes[transitions // 2 :]).mean()))


def _kinetic(momentum: np.ndarray) -> np.ndarray:
    return np.einsum("pc,pc->c", momentum, momentum) / 2
