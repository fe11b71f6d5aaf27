"""Structurally different models of the same evidence, for stacking and for comparison."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from model.data.us.evidence import RaceEvidence
from model.races.approximate import Approximate, approximate, dirichlet_likelihood
from model.races.constants import Constants, Degrees
from model.races.design import Design, design
from model.races.factors import TRAITS

MAIN = "joint"
RAMPS = (*TRAITS, "past_vote", "mode")
RAMP_SQUARE = 1 / 3  # the mean square of a loading that rises evenly from zero to one


def _normal_tails(constants: Constants) -> Constants:
    noise = constants.noise.model_copy(update={"degrees": np.inf})
    return constants.model_copy(update={"degrees": Degrees(), "noise": noise})


def _separate(constants: Constants) -> Constants:
    """Races share the nation and their office; what they would share by place is each one's own. No firm has a past."""
    scales = dict(constants.scales)
    for level in ("prior", "error"):
        by_place = [key for key in scales if key.split(":")[0] == level and key.split(":")[-1] != level]
        by_place = [key for key in by_place if key.split(":")[1] not in ("nation", "office", "turnout", "race")]
        moved = sum(scales[key] ** 2 * (RAMP_SQUARE if key.split(":")[1] in RAMPS else 1) for key in by_place)
        scales |= {
            key: float(np.sqrt(value**2 + moved)) for key, value in scales.items() if key.startswith(f"{level}:race")
        }
        scales |= dict.fromkeys(by_place, 0.0)
    return constants.model_copy(update={"scales": scales, "pollsters": {}})


def _centred_log_ratio(constants: Constants) -> Constants:
    """With every answer, undecided included, on one footing, left against right is independent of all the others."""
    return constants.model_copy(update={"undecided_evenly": 0.0})


SPECIFICATIONS: dict[str, Callable[[Constants], Constants]] = {
    MAIN: lambda constants: constants,
    "normal": _normal_tails,
    "separate": _separate,
    "clr": _centred_log_ratio,
    "dirichlet": lambda constants: constants,  # differs in its likelihood
}


@dataclass(frozen=True)
class Fitted:
    design: Design
    approximate: Approximate


def fit_specification(evidence: RaceEvidence, constants: Constants, name: str) -> Fitted:
    """`fundamentals` is the main specification without polls."""
    if name == "fundamentals":
        polls = replace(evidence.polls, used=evidence.polls.used[:0], answers=evidence.polls.answers[:0])
        return fit_specification(replace(evidence, polls=polls), constants, MAIN)
    model = design(evidence, SPECIFICATIONS[name](constants))
    noise = model.constants.noise
    counts = dirichlet_likelihood(model.polling, model.observed, noise.concentration) if name == "dirichlet" else None
    return Fitted(model, approximate(model.terms, model.observed, model.polling.noise, noise, counts))
