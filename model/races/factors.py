"""How errors are shared between races. No loading is negative, so no two races' errors are negatively correlated."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from model.races.features import in_play, safety
from model.races.series import Series

TRAITS = ("urbanicity", "white_no_degree", "black", "hispanic")
WIDEST_LEAN = 50.0  # the past-vote factor runs from this far right to this far left
WIDEST_RECORD = 30.0  # and the factor of incumbents' records


@dataclass(frozen=True)
class Factor:
    """Independent errors of one scale, a column each. `key` names that scale among the constants."""

    key: str
    loadings: np.ndarray  # (series, column)


def _spectrum(position: pd.Series) -> pd.DataFrame:
    """Two loadings for a trait in [0, 1], each rising from zero at the middle to one at its own end."""
    away = 2 * position.clip(0, 1) - 1
    return pd.DataFrame({"low": (-away).clip(lower=0), "high": away.clip(lower=0)})


def _places(series: Series, states: pd.DataFrame) -> dict[str, pd.DataFrame]:
    races = series.races
    return {
        "office": pd.get_dummies(races["office"]),
        "state": pd.get_dummies(races["state"]),
        "region": pd.get_dummies(races["division"]),
        **{trait: _spectrum(races["state"].map(states[trait].rank(pct=True)).astype(float)) for trait in TRAITS},
        "past_vote": _spectrum(0.5 + races["lean"] / (2 * WIDEST_LEAN)),
    }


def _nation(series: Series) -> np.ndarray:
    return series.table[["partisan"]].to_numpy(float)


def prior_factors(series: Series, states: pd.DataFrame) -> list[Factor]:
    """What the fundamentals miss."""
    races = series.races
    federal = races["office"] != "governor"
    places = _places(series, states)
    loadings = places | {
        "state_federal": places["state"].mul(federal, axis=0),
        "state_house": places["state"].mul(races["office"] == "house", axis=0),
        "incumbents": pd.DataFrame({"left": races["incumbent"] > 0, "right": races["incumbent"] < 0}),
        "record": _spectrum(0.5 + races["incumbent_record"] / (2 * WIDEST_RECORD)),
    }
    return [
        Factor("prior:nation", _nation(series)),
        *(Factor(f"prior:{name}", series.extend(values)) for name, values in loadings.items()),
    ]


def light_tailed(keys: pd.Series) -> np.ndarray:
    """A state may hold one race. Were both heavy-tailed, a surprise there would give the posterior two peaks."""
    return keys.str.startswith("prior:state").to_numpy(bool)


def error_factors(series: Series, states: pd.DataFrame, readings: pd.DataFrame, year: int) -> list[Factor]:
    """What the average pollster misses."""
    known = readings[readings["mode"] != ""]
    online = (known["mode"] == "online").groupby(known["race"]).mean().reindex(series.table.index).fillna(0.5)
    return [
        Factor("error:nation", _nation(series)),
        Factor(f"error:turnout:{'midterm' if year % 4 else 'presidential'}", _nation(series)),
        Factor("error:competitive", series.extend(in_play(safety(series.races)).to_frame())),
        Factor("error:mode", _spectrum(online.astype(float)).to_numpy() * _nation(series)),
        *(Factor(f"error:{name}", series.extend(values)) for name, values in _places(series, states).items()),
    ]


def own_prior_keys(series: Series) -> pd.Series:
    """The scale of what the fundamentals miss in one race alone. A national series has none."""
    return ("prior:race:" + series.table["kind"]).where(~series.table["national"])


def own_error_keys(series: Series) -> pd.Series:
    table = series.table
    usual = table["office"].where(table["partisan"] & (table["kind"] != "independent"), "irregular")
    return "error:race:" + usual.where(~table["national"], table["kind"])


def bias_regressors(series: Series) -> pd.DataFrame:
    """What may predict a race's polling error. None is a constant: the industry's error has a mean of zero.

    Polls understate a place's dominant party, and a House challenger, whom few respondents know.
    """
    table = series.table
    regressors = {
        "lean": table["lean"],
        "president_lean": table["lean"] * (table["office"] == "president"),
        "house_incumbent": table["incumbent"].fillna(0.0) * (table["office"] == "house"),
    }
    return pd.DataFrame(regressors, dtype=float).mul(table["partisan"], axis=0)
