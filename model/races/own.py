"""A polled race's two errors of its own, the fundamentals' and the polls', as the one sum that its polls see."""

from dataclasses import dataclass

import numpy as np

from model.inference.sums import Sums, sums
from model.races.design import Design
from model.races.terms import Term

OWN = ("race_prior", "race_error")


@dataclass(frozen=True)
class Own:
    term: Term
    sums: Sums
    has_prior: np.ndarray  # a national series has a polling error of its own and no more

    def total(self, effects: dict[str, np.ndarray]) -> np.ndarray:
        """Draws of this term's effects, from draws of the two terms'."""
        prior, total = effects[OWN[0]], effects[OWN[1]].copy()
        total[:, self.has_prior] += prior
        return total

    def parts(self, effects: np.ndarray, rng: np.random.Generator) -> dict[str, np.ndarray]:
        """Draws of the two terms' effects, from draws of this one's."""
        scales = self.term.scales.astype(effects.dtype)
        prior = self.sums.first_parts(effects / scales, rng) * scales
        return dict(zip(OWN, (prior[:, self.has_prior], effects - prior), strict=True))


def own(design: Design) -> Own:
    prior, error = (design.term(name) for name in OWN)
    series, degrees = error.columns["series"].to_numpy(), design.constants.degrees
    variance = design.own_scale[series] ** 2
    total = variance + error.scales**2
    term = Term("own", error.rows, error.matrix, np.sqrt(total), error.columns, error.degrees)
    return Own(
        term, sums(variance / total, degrees.prior, degrees.race_error), np.isin(series, prior.columns["series"])
    )
