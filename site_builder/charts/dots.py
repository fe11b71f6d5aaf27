"""Where the dots of a quantile dotplot go."""

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np

from site_builder.charts.theme import NARROW

DOTS = 100
PERCENTILES = (np.arange(DOTS) + 0.5) / DOTS
COLUMNS = 32
TALLEST = 100  # pixels
BELOW = 52  # pixels, for the range and the axis
# A tie is kept in view while that leaves the dots at least this part of the width.
LEAST_SPREAD = 0.55


@dataclass(frozen=True)
class Dotplot:
    """In pixels: x from the left, where the lead is greatest, and heights above the axis."""

    dots: list[tuple[float, float, bool]]  # x, height, and whether the lead is above zero
    radius: float
    height: int
    ticks: list[tuple[float, float]]  # x and lead
    tie: float | None
    span: tuple[float, float, float]  # x of the 90th, 50th and 10th percentiles

    @property
    def size(self) -> tuple[int, int]:
        return NARROW, self.height + BELOW


def at_percentiles(draws: np.ndarray) -> np.ndarray:
    """As `np.quantile`, which for so many levels takes several times as long as a sort."""
    return np.interp(PERCENTILES * (len(draws) - 1), np.arange(len(draws)), np.sort(draws))


def dotplot(leads: np.ndarray) -> Dotplot:
    """`leads` are the values at `PERCENTILES`. Columns meet at zero, so that no dot is on the wrong side of a tie."""
    low, high = float(leads.min()), float(leads.max())
    if high - low >= LEAST_SPREAD * (max(high, 0) - min(low, 0)):
        low, high = min(low, 0), max(high, 0)
    step = max(high - low, 1) / (COLUMNS - 2)
    top = math.ceil(((high + low) / 2) / step + COLUMNS / 2 - 0.5) * step
    pitch = NARROW / COLUMNS

    def across(lead: float) -> float:
        return round((top - lead) / step * pitch, 1)

    columns = Counter(math.ceil(lead / step) for lead in leads)
    rise = min(pitch, TALLEST / max(columns.values()))
    dots = [
        (across((column - 0.5) * step), round((row + 0.5) * rise + 1, 1), column > 0)
        for column, count in sorted(columns.items())
        for row in range(count)
    ]
    spacing = next(size for size in (1, 2, 5, 10, 20, 25, 50, 100) if size >= step * COLUMNS / 5.5)
    marks = [(across(lead), float(lead)) for lead in range(-100, 101, spacing)]
    ticks = [(x, lead) for x, lead in marks if 18 <= x <= NARROW - 18]
    tie = across(0) if 0 <= across(0) <= NARROW else None
    upper, middle, lower = (across(lead) for lead in np.interp([0.9, 0.5, 0.1], PERCENTILES, leads))
    height = math.ceil(max(y for _, y, _ in dots) + pitch / 2)
    return Dotplot(dots, round(pitch * 0.45, 1), height, ticks, tie, (upper, middle, lower))
