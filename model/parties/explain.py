"""Why the forecast is what it is: adjustments to each poll, its influence, the steps and the variance budget."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from model.data.parties.election import OTHER
from model.data.parties.evidence import PartyEvidence
from model.parties.average import average, recency_weights
from model.parties.gaussian import Gaussian
from model.parties.layout import Layout
from model.parties.scales import design_effect, share_slope
from model.parties.simulate import Simulation, central, percent

STEPS = {
    "average": "Average of recent polls",
    "lean": "Removing each pollster's lean",
    "industry": "Allowing for how polls have missed past results",
    "trend": "Weighing every poll along the trend",
    "drift": "What is expected of the weeks to come",
}
NO_POLLS = "Result of the last election"
BUDGET = {
    "polls": "Too few recent polls, and doubt about pollsters' leans",
    "industry": "An error shared by all pollsters",
    "drift": "Opinion moving before election day",
}


def lean_loadings(layout: Layout) -> np.ndarray:
    """(poll, offset): each of this term's polls' lean against the average of this term's pollsters, counted equally."""
    own = (layout.loadings * layout.offsets_of("lean", "term_lean"))[layout.current]
    typical = pd.DataFrame(own).groupby(layout.poll_family[layout.current]).mean().mean()
    return own - typical.to_numpy()


def poll_table(layout: Layout, simulations: Sequence[Simulation], fits: Sequence[Gaussian]) -> pd.DataFrame:
    """Each variant counts as much as it does in the forecast."""
    parts = [[*_adjustments(layout, each), *leverage(fit)] for each, fit in zip(simulations, fits, strict=True)]
    lean, industry, weight, influence = np.average(parts, axis=0, weights=[len(each.rows) for each in simulations])
    raw = 100 * layout.shares[layout.current]
    poll, party = np.nonzero(layout.reported[layout.current, :-1])
    columns = {"raw": raw.round(8), "lean": lean, "industry": industry, "adjusted": raw + lean + industry}
    columns |= {"weight": np.maximum(weight, np.finfo(float).tiny), "influence": influence}
    table = pd.DataFrame(
        {"poll": layout.polls[layout.current][poll], "party": np.array(layout.parties)[party]}
        | {name: values[poll, party] for name, values in columns.items()}
    )
    return table.assign(weight=table["weight"] / table.groupby("party")["weight"].transform("sum"))


def _adjustments(layout: Layout, simulation: Simulation) -> tuple[np.ndarray, np.ndarray]:
    states, offsets = (each.mean(axis=0, dtype=float) for each in (simulation.draws.states, simulation.draws.offsets))
    opinion = states[layout.poll_knot[layout.current]]
    seen = opinion + layout.loadings[layout.current] @ offsets
    by_average_pollster = percent(seen - lean_loadings(layout) @ offsets, simulation.variant)
    return (
        by_average_pollster - percent(seen, simulation.variant),
        percent(opinion, simulation.variant) - by_average_pollster,
    )


def leverage(fit: Gaussian) -> tuple[np.ndarray, np.ndarray]:
    """For this term's polls, (poll, party): how far a party's share follows its own figure in the poll, and the points
    by which it would move without the poll. Both are exact in the Gaussian fit, at its scales."""
    layout, smoother, current = fit.layout, fit.smoother, fit.layout.current
    knots, width = smoother.states.shape
    today = np.zeros((knots, width, width))
    today[-1] = np.eye(width)
    states, offsets = smoother.solve(today, np.zeros((len(layout.offset_kind), width, width)))
    link = (states[layout.poll_knot] + np.tensordot(layout.loadings, offsets, 1))[current].mT  # of today with `seen`

    information = smoother.system.information[current]
    pull = smoother.system.pull[current, :, None] - information @ smoother.seen[current, :, None]
    without = np.linalg.solve(np.eye(width) - information @ smoother.covariances.seen[current], pull)
    shares = percent(smoother.states[-1], fit.variant)
    influence = central(fit, smoother.states[-1] - (link @ without)[..., 0]) - central(fit, smoother.states[-1:])

    weighted = (fit.linear.slope * fit.linear.precision(design_effect(fit.scales, layout.poll_family))[..., None])[
        current
    ]
    slope = share_slope(shares / 100, fit.variant)
    return np.einsum("pd,ide,ipe->ip", slope, link, weighted), influence


def step_table(evidence: PartyEvidence, polls: pd.DataFrame, nowcast: pd.Series, forecast: pd.Series) -> pd.DataFrame:
    """`nowcast` and `forecast` are mean shares by party."""
    weights = recency_weights(evidence.polls.used.loc[polls["poll"].unique()])
    named = {
        step: average(polls.pivot(index="poll", columns="party", values=column), weights).reindex(evidence.parties)
        for step, column in {"average": "raw", "lean": "lean", "industry": "industry"}.items()
    }
    unpolled = named["average"].index[named["average"].isna()].tolist() + [OTHER] * polls.empty
    if len(evidence.past):
        named["average"] = named["average"].fillna(evidence.past.iloc[-1])
    points = pd.DataFrame(named).astype(float).fillna(0.0)
    points.loc[OTHER] = [100, 0, 0] - points.sum()
    points = points.assign(trend=nowcast - points.sum(axis=1), drift=forecast - nowcast)
    table = _long(points, "step", STEPS, "points")
    table.loc[table["party"].isin(unpolled) & (table["step"] == "average"), "label"] = NO_POLLS
    return table


def budget_table(layout: Layout, simulations: Sequence[Simulation]) -> pd.DataFrame:
    """The industry's part is what would go if the error of this term's polls were known."""
    nowcast = np.concatenate([each.nowcast for each in simulations]).var(axis=0)
    forecast = np.concatenate([each.forecast for each in simulations]).var(axis=0)
    explained = [_explained_by_industry(layout, each) for each in simulations]
    industry = np.average(explained, axis=0, weights=[len(each.rows) for each in simulations])
    terms = {"polls": nowcast - industry, "industry": industry, "drift": forecast - nowcast}
    return _long(pd.DataFrame(terms, index=layout.parties), "term", BUDGET, "variance")


def _explained_by_industry(layout: Layout, simulation: Simulation) -> np.ndarray:
    if not layout.current.any():
        return np.zeros(len(layout.parties))
    newest = np.argmax(layout.poll_knot[layout.current])
    shared = layout.loadings[layout.current][newest] - lean_loadings(layout)[newest]
    error = (shared @ simulation.draws.offsets)[simulation.rows]
    error = error - error.mean(axis=0)
    return (error @ np.linalg.lstsq(error, simulation.nowcast - simulation.nowcast.mean(axis=0))[0]).var(axis=0)


def _long(wide: pd.DataFrame, key: str, labels: dict[str, str], value: str) -> pd.DataFrame:
    table = wide.rename_axis(index="party", columns=key).stack().rename(value).reset_index()
    return table.assign(label=table[key].map(labels))[["party", key, "label", value]]
