"""Opinion over the campaign, as it looks from the as-of date."""

from datetime import date

import numpy as np
import pandas as pd

from model.races import walks
from model.races.design import Design
from model.races.scale import to_lead
from model.races.states import States

QUANTILES = {"p05": 0.05, "p25": 0.25, "p50": 0.5, "p75": 0.75, "p95": 0.95}
DRAWS = 1500  # enough for a line on a chart


def _own_walk(
    design: Design, states: States, race: str, key: str, lags: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """(draw, lag): through the knots that polls informed, by Brownian bridges."""
    steps = design.term("race_walk").columns
    steps = steps[steps["race"] == race]
    law = design.constants.drift[key]
    days = np.union1d(design.horizon + lags, steps["far"])
    clock = law.variance(days)
    free = np.cumsum(
        np.sqrt(np.diff(clock, prepend=clock[0])) * rng.standard_normal((len(states.noise), len(days))), axis=1
    )
    ends = [np.searchsorted(days, steps[end]) for end in ("near", "far")]
    correction = states.effects["race_walk"][:, steps.index] - (free[:, ends[1]] - free[:, ends[0]])
    path = free + correction @ walks.progress_through(clock, clock[ends[0]], clock[ends[1]]).T
    return path[:, np.searchsorted(days, design.horizon + lags)]


def trend(
    design: Design,
    states: States,
    today: np.ndarray,
    nowcast: pd.DataFrame,
    sides: pd.Series,
    last_day: date,
    rng: np.random.Generator,
) -> pd.DataFrame:
    """Quantiles of each polled series' lead. On the last day a race's are those of its nowcast."""
    every = max(len(today) // DRAWS, 1)
    states = States(
        {name: draws[::every] for name, draws in states.effects.items()},
        states.noise[::every],
        states.design_effect[::every],
    )
    table, readings = design.series.table, design.polling.readings
    nation = design.term("national_walk").columns[["near", "far"]].to_numpy().T - design.horizon
    keys, rows = walks.drift_keys(table), []
    for race, oldest in (readings["days"].groupby(readings["race"]).max() - design.horizon).items():
        lags = walks.knots_to(oldest)
        path = today[::every, [table.index.get_loc(race)]] + _own_walk(design, states, str(race), keys[race], lags, rng)
        path += table["partisan"][race] * states.effects["national_walk"] @ walks.progress_through(lags, *nation).T
        quantiles = np.quantile(to_lead(path) * sides.get(race, 1.0), list(QUANTILES.values()), axis=0).T
        if race in nowcast:
            exact = nowcast[race].astype(float).quantile(list(QUANTILES.values())).to_numpy()
            quantiles += exact - quantiles[0]
        dates = pd.Timestamp(last_day) - pd.to_timedelta(lags, unit="D")
        rows.append(
            pd.DataFrame({"race": race, "date": dates, **dict(zip(QUANTILES, np.sort(quantiles).T, strict=True))})[::-1]
        )
    return pd.concat(rows, ignore_index=True) if rows else pd.DataFrame(columns=["race", "date", *QUANTILES])
