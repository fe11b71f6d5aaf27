"""Why each forecast is what it is: each poll's part in it, the steps from the polls, and the variance budget.

With the scales fixed, a race's opinion is a weighted sum of the polls and the priors, so all three are exact algebra.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from model.races.scale import to_lead
from model.races.specifications import Fitted
from model.races.states import OPINION, mean_opinion
from model.races.terms import places

ADJUSTMENTS = {
    "undecided": "Undecided voters and third candidates",
    "lean": "Pollsters' leans",
    "mode": "How people were asked",
    "population": "Likely voters",
    "sponsor": "Partisan sponsors",
}
BUDGET = {
    "sampling": ("Sampling and pollster noise", ()),
    "pollsters": ("Pollsters' leans and methods", ("lean", "method", "repeat", "sample")),
    "movement": ("Movement since the polls were taken", ("national_walk", "race_walk")),
    "shared_error": ("Polling error shared with other races", ("error",)),
    "race_error": ("Polling error in this race alone", ("race_error",)),
    "fundamentals": ("What the fundamentals miss", OPINION),
}
AVERAGE_DAYS = 21  # the plain average that the steps start from covers this long before a race's latest poll


@dataclass(frozen=True)
class Explanation:
    polls: pd.DataFrame
    steps: pd.DataFrame
    budget: pd.DataFrame


def opinion_covariance(fitted: Fitted) -> tuple[np.ndarray, np.ndarray]:
    """Each series' loadings on the unknowns, and its covariance with them, both as (unknown, series)."""
    design, unknowns = fitted.design, fitted.approximate.unknowns
    loadings = np.zeros((len(unknowns.mean), len(design.expected)))
    for name in OPINION:
        loadings[places(design.terms)[name]] = sparse.csr_array(design.term(name).scaled()).toarray().T
    return loadings, unknowns.gaussian.covariance_times(loadings)


def _effect(fitted: Fitted, name: str, prefix: str = "") -> np.ndarray:
    """A term's posterior mean for each poll, from the columns whose key has that prefix."""
    term = fitted.design.term(name)
    values = fitted.approximate.unknowns.mean[places(fitted.design.terms)[name]] * term.scales
    values = (values + np.asarray(term.columns.get("usual", 0.0))) * term.columns["key"].str.startswith(
        prefix
    ).to_numpy(bool)
    return (term.matrix @ values)[term.rows]


def _polls(fitted: Fitted, gain: np.ndarray, to_points: np.ndarray) -> pd.DataFrame:
    design, unknowns = fitted.design, fitted.approximate.unknowns
    readings, series = design.polling.readings, design.polling.series
    table = pd.DataFrame({"raw": readings["raw"]})
    value = readings["proportional"] + design.constants.undecided_evenly * readings["evenly"]
    removed = {"undecided": 0.0, "lean": _effect(fitted, "lean")}
    removed |= {name: _effect(fitted, "method", f"poll:{name}") for name in ("mode", "population", "sponsor")}
    lead = table["raw"]
    for name, effect in removed.items():
        value = value - effect
        table[name] = to_lead(value) * to_points[series] - lead
        lead = lead + table[name]
    opinion = mean_opinion(design, fitted.approximate)[series]
    without = opinion - gain * (unknowns.observed - unknowns.left_out()[0])
    weight = pd.Series(gain, readings.index).clip(lower=1e-9)
    return table.assign(
        adjusted=lead,
        weight=weight / weight.groupby(series).transform("sum"),
        influence=(to_lead(without) - to_lead(opinion)) * to_points[series],
    )


def _steps(
    fitted: Fitted, polls: pd.DataFrame, gain: np.ndarray, to_points: np.ndarray, leads: pd.Series
) -> pd.DataFrame:
    design = fitted.design
    readings, names = design.polling.readings, design.series.table.index
    race = readings["race"]

    def weighted(values: pd.Series | np.ndarray) -> pd.Series:
        return (polls["weight"] * values).groupby(race).sum().reindex(names)

    recent = readings["days"] <= readings["days"].groupby(race).transform("min") + AVERAGE_DAYS
    average = polls["raw"][recent].groupby(race[recent]).mean().reindex(names)
    slope = to_points * (1 - (to_lead(design.expected) / 100) ** 2)
    steps = {
        "average": ("Plain average of recent polls", average),
        "weights": ("Weighting by age, size and noise", weighted(polls["raw"]) - average),
        **{name: (label, weighted(polls[name])) for name, label in ADJUSTMENTS.items()},
        "movement": ("National movement since the polls", -weighted(_effect(fitted, "national_walk")) * slope),
        "bias": ("How polls usually miss in places like this", -weighted(design.bias[design.polling.series]) * slope),
    }
    from_polls: pd.Series = sum(points for _, points in steps.values())
    expected = pd.Series(to_lead(design.expected) * to_points, names)
    trust = pd.Series(gain, readings.index).groupby(race).sum().reindex(names).clip(0, 1)
    pull = ((1 - trust) * (expected - from_polls)).fillna(expected)
    steps["fundamentals"] = ("Fundamentals: past votes and incumbency", pull)
    steps["others"] = ("National polls and other races", leads.reindex(names) - from_polls.fillna(0.0) - pull)
    rows = [
        pd.DataFrame({"race": names, "step": step, "label": label, "points": points.to_numpy()})
        for step, (label, points) in steps.items()
    ]
    table = pd.concat(rows, ignore_index=True).dropna()
    return table[table["race"].isin(leads.index)].sort_values("race", kind="stable", ignore_index=True)


def _budget(fitted: Fitted, loadings: np.ndarray, covariance: np.ndarray) -> pd.DataFrame:
    """Series by source, on the model's scale: the variance that each independent source leaves in the estimate."""
    design, place = fitted.design, places(fitted.design.terms)
    by_unknown = covariance**2 * fitted.approximate.unknowns.gaussian.prior_precision[:, None]
    parts = {key: sum(by_unknown[place[name]].sum(axis=0) for name in names) for key, (_, names) in BUDGET.items()}
    parts["sampling"] = ((loadings * covariance).sum(axis=0) - by_unknown.sum(axis=0)).clip(min=0)
    parts["fundamentals"] = parts["fundamentals"] + design.unpolled_scale**2
    return pd.DataFrame(parts, index=design.series.table.index)


def explain(
    fitted: Fitted, nowcast: pd.DataFrame, forecast: pd.DataFrame, sides: pd.Series, disagreement: pd.Series
) -> Explanation:
    """`nowcast` and `forecast` are draws of leads; `sides` is the part of each race's vote that its two sides share;
    `disagreement` is the variance between the stacked specifications, on the model's scale."""
    design, gaussian = fitted.design, fitted.approximate.unknowns.gaussian
    loadings, covariance = opinion_covariance(fitted)
    series = design.polling.series
    shared = np.einsum("pk,kp->p", gaussian.design.shared, covariance[: gaussian.design.shared.shape[1], series])
    entries = gaussian.design.local.tocoo()
    local = entries.data * covariance[gaussian.design.shared.shape[1] + entries.col, series[entries.row]]
    gain = (shared + np.bincount(entries.row, local, len(series))) * gaussian.noise_precision
    to_points = sides.reindex(design.series.table.index).fillna(1.0).to_numpy()
    polls = _polls(fitted, gain, to_points)

    nowcast, forecast = nowcast.astype(float), forecast.astype(float)
    sources = _budget(fitted, loadings, covariance).assign(specifications=disagreement).loc[nowcast.columns]
    budget = sources.mul(nowcast.var() / sources.sum(axis=1), axis=0).assign(drift=forecast.var() - nowcast.var())
    labels = {key: label for key, (label, _) in BUDGET.items()}
    labels |= {"specifications": "Disagreement between models", "drift": "Movement before election day"}
    long = budget.rename_axis(index="race", columns="term").stack().rename("variance").reset_index()
    long.insert(2, "label", long["term"].map(labels))
    return Explanation(polls, _steps(fitted, polls, gain, to_points, forecast.mean()), long)
