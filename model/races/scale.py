"""The model's scale: 50 × log(left / right), which near an even race is the lead in points."""

import numpy as np
from numpy.typing import ArrayLike

POINTS = 50.0


def log_ratio(left: ArrayLike, right: ArrayLike) -> np.ndarray:
    return POINTS * (np.log(np.asarray(left, float)) - np.log(np.asarray(right, float)))


def from_share(left_share: ArrayLike) -> np.ndarray:
    return log_ratio(left_share, 1 - np.asarray(left_share, float))


def to_lead(value: ArrayLike) -> np.ndarray:
    """Left minus right, in points of the two sides' vote."""
    return 100 * np.tanh(np.asarray(value) / (2 * POINTS))


def to_share(value: ArrayLike) -> np.ndarray:
    return 0.5 + to_lead(value) / 200
