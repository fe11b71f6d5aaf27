"""From draws of the unknowns to simulated elections, today and on election day."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from model.data.us.evidence import RaceEvidence
from model.inference.diagnostics import ess_of_mean
from model.races import shares
from model.races.constants import Constants
from model.races.scale import POINTS
from model.races.specifications import MAIN, Fitted, fit_specification
from model.races.states import States, by_race, drift, from_approximation, mean_opinion, opinion_today, turbulence
from model.seats.outcomes import Outcomes
from model.seats.us import decide
from model.seeds import derive_seed


@dataclass(frozen=True)
class Stack:
    """The specifications that have weight, and always the main one."""

    members: dict[str, Fitted]
    weights: dict[str, float]

    @property
    def main(self) -> Fitted:
        return next(iter(self.members.values()))

    def means(self) -> tuple[pd.Series, pd.Series]:
        """Mean opinion by series, and its variance between the specifications."""
        means = pd.DataFrame(
            {name: mean_opinion(fitted.design, fitted.approximate) for name, fitted in self.members.items()}
        )
        means, weights = means.set_axis(self.main.design.series.table.index), pd.Series(self.weights)
        mean = means @ weights
        return mean, means.sub(mean, axis=0) ** 2 @ weights


def stack(evidence: RaceEvidence, constants: Constants, specification: str = "published") -> Stack:
    weights = {MAIN: 0.0} | constants.weights if specification == "published" else {specification: 1.0}
    return Stack({name: fit_specification(evidence, constants, name) for name in weights}, weights)


@dataclass(frozen=True)
class Simulation:
    """Nowcast and forecast share every random number but the drift."""

    evidence: RaceEvidence
    stack: Stack
    states: States
    seed: int
    chains: int = 1  # that the draws came from, laid end to end

    def rng(self, purpose: str) -> np.random.Generator:
        return np.random.default_rng(derive_seed(self.seed, purpose))

    @cached_property
    def _turbulence(self) -> np.ndarray:
        return turbulence(self.stack.main.design, len(self.states.design_effect), self.rng("turbulence"))

    @cached_property
    def today(self) -> np.ndarray:
        """(draw, series). Each other specification replaces its share of the main one's draws."""
        rng = self.rng("today")
        today = opinion_today(self.stack.main.design, self.states, self._turbulence, rng)
        chosen = rng.choice(len(self.stack.weights), len(today), p=list(self.stack.weights.values()))
        for place, fitted in enumerate(self.stack.members.values()):
            if place and (count := int((chosen == place).sum())):
                states = from_approximation(fitted.design, fitted.approximate, count, rng)
                today[chosen == place] = opinion_today(
                    fitted.design, states, turbulence(fitted.design, count, rng), rng
                )
        return today

    @cached_property
    def _candidates(self) -> tuple[pd.DataFrame, np.ndarray]:
        table = shares.predictors(self.evidence)
        return table, shares.draw_coordinates(
            table, self.stack.main.design.constants, len(self.today), self.rng("others")
        )

    def _decide(self, opinion: np.ndarray, others: np.ndarray) -> Outcomes:
        evidence, contests = self.evidence, by_race(self.stack.main.design, opinion)
        votes = shares.candidate_shares(self._candidates[0], contests, others)
        return decide(evidence.election, evidence.ballot, evidence.past, votes, self.rng("count"))

    @cached_property
    def nowcast(self) -> Outcomes:
        return self._decide(self.today, self._candidates[1])

    @cached_property
    def forecast(self) -> Outcomes:
        design, rng, (table, others) = self.stack.main.design, self.rng("drift"), self._candidates
        # Rivals on one side, and third candidates whom polls name, drift as the race's two sides do.
        scale = table["race"].map(pd.Series(design.own_drift / POINTS, design.series.table.index)).to_numpy(float)
        moving, others = (
            (table["key"].str.startswith(("split", "minor:polled"), na=False) & (scale > 0)).to_numpy(),
            others.copy(),
        )
        others[moving] += scale[moving, None] / np.sqrt(2) * rng.standard_normal(others[moving].shape)
        return self._decide(self.today + drift(design, self.today, self._turbulence, rng), others)

    @cached_property
    def sides(self) -> pd.Series:
        """The part of each race's vote that its two sides are expected to share."""
        table = self._candidates[0].query("candidate != @shares.SCATTERED")
        mean = self.nowcast.shares.mean().to_numpy(float) * (table["side"] != "minor")
        return mean.groupby(table["race"]).sum() / 100

    @cached_property
    def error(self) -> float:
        """The largest Monte Carlo standard error of the odds of any race's favourite or any chamber's."""
        worst = 0.0
        for outcomes in (self.nowcast, self.forecast):
            results = pd.concat([outcomes.winners, outcomes.totals.filter(like="_control")], axis=1).to_numpy(np.int8)
            favourite = results == np.array([np.bincount(column + 1).argmax() - 1 for column in results.T.astype(int)])
            favourite = favourite[:, ~favourite.all(axis=0)]
            if favourite.size:
                effective = ess_of_mean(favourite.reshape(self.chains, -1, favourite.shape[1]))
                worst = max(worst, float(np.nanmax(np.sqrt(favourite.var(axis=0) / effective))))
        return worst
