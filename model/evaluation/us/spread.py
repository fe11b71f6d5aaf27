"""How far a baseline has missed before, as a distribution to put around its forecasts."""

import numpy as np
import pandas as pd
from scipy import optimize, special

OFFICES = ("president", "senate", "governor", "house")
# Errors have shrunk and grown with the years, so older cycles count for less: half at two presidential terms.
HALF_LIFE_YEARS = 8
# Terms of the log scale are shrunk toward zero with this prior spread, which keeps a thin history from running wild.
TERM_SPREAD = 0.5
FREEDOM_BOUNDS = (3, 100)
FEWEST_ERRORS = 30


def student(errors: pd.DataFrame, forecasts: pd.DataFrame, count: int, rng: np.random.Generator) -> np.ndarray:
    """Draws of the error of each forecast, from a Student-t fitted to past errors by maximum likelihood.

    Its scale depends on the office and on how many polls there are. Its mean is zero: the next miss has no known sign.
    """
    design, squared = _design(errors), errors["error"].to_numpy() ** 2
    weight = 0.5 ** ((errors["year"].max() - errors["year"].to_numpy()) / HALF_LIFE_YEARS)

    def loss(parameters: np.ndarray) -> float:
        freedom, terms = np.exp(parameters[0]), parameters[1:]
        log_scale = design @ terms
        constant = special.betaln(freedom / 2, 0.5) + np.log(freedom) / 2
        tail = (freedom + 1) / 2 * np.log1p(squared * np.exp(-2 * log_scale) / freedom)
        return float(weight @ (constant + log_scale + tail) + ((terms[1:] / TERM_SPREAD) ** 2).sum() / 2)

    start = np.r_[np.log(8), np.log(squared.mean()) / 2, np.zeros(design.shape[1] - 1)]
    bounds = [tuple(np.log(FREEDOM_BOUNDS)), *[(None, None)] * design.shape[1]]
    best = optimize.minimize(loss, start, method="L-BFGS-B", bounds=bounds).x
    return rng.standard_t(np.exp(best[0]), (count, len(forecasts))) * np.exp(_design(forecasts) @ best[1:])


def empirical(errors: pd.DataFrame, forecasts: pd.DataFrame, count: int, rng: np.random.Generator) -> np.ndarray:
    """Past errors themselves, signs and all: the House's for the House, and statewide ones for the rest."""
    draws = np.empty((count, len(forecasts)))
    for house in (True, False):
        alike = errors[(errors["office"] == "house") == house]
        columns = ((forecasts["office"] == "house") == house).to_numpy()
        draws[:, columns] = rng.choice(
            (alike if len(alike) >= FEWEST_ERRORS else errors)["error"], (count, columns.sum())
        )
    return draws


def _design(forecasts: pd.DataFrame) -> np.ndarray:
    polls = forecasts["polls"].to_numpy(float)
    offices = [forecasts["office"] == office for office in OFFICES]
    return np.column_stack([np.ones(len(polls)), *offices, polls == 0, 1 / np.sqrt(polls.clip(min=1))]).astype(float)
