"""What the fit says besides the forecast: the trend, the pollsters, and the model's own quantities."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from model.data.parties.evidence import PartyEvidence
from model.parties.explain import lean_loadings
from model.parties.layout import Layout
from model.parties.scales import THIS_TERM, contrast, design_effect, offset_spread, share_slope, walk_factor
from model.parties.settings import settings_of
from model.parties.simulate import Simulation, percent, usual_swing
from model.parties.variants import VARIANTS

PERCENTILES = {"p05": 5, "p25": 25, "p50": 50, "p75": 75, "p95": 95}
TREND_THINNING = 10  # one simulated election in this many is traced back through time
POLLSTER_THINNING = 5


def trend(
    evidence: PartyEvidence, layout: Layout, simulations: Sequence[Simulation], rng: np.random.Generator
) -> pd.DataFrame:
    paths = np.concatenate([_weekly(layout, each, rng) for each in simulations])
    bands = np.percentile(paths, list(PERCENTILES.values()), axis=0)
    bands[:, -1] = np.percentile(np.concatenate([each.nowcast for each in simulations]), list(PERCENTILES.values()), 0)
    dates = layout.dates[: layout.now].append(pd.DatetimeIndex([evidence.as_of]))
    index = pd.MultiIndex.from_product([layout.parties, dates], names=["party", "date"])
    table = pd.DataFrame(bands.T.reshape(len(index), -1), index=index, columns=list(PERCENTILES)).reset_index()
    return table.drop_duplicates(["party", "date"], keep="last", ignore_index=True)


def _weekly(layout: Layout, simulation: Simulation, rng: np.random.Generator) -> np.ndarray:
    """Shares, (draw, week, party). A week between two knots is drawn from the bridge that joins them."""
    rows = simulation.rows[::TREND_THINNING]
    states, weeks = simulation.draws.states[rows], np.arange(layout.now + 1)
    step = np.maximum(np.searchsorted(layout.knots, weeks) - 1, 0)
    length = np.diff(layout.knots)[step]
    along = ((weeks - layout.knots[step]) / length)[:, None]
    path = (1 - along) * states[:, step] + along * states[:, step + 1]
    for term, level in enumerate(layout.level):
        between = (layout.week_term[weeks] == term) & ~np.isin(weeks, layout.knots)
        factor = walk_factor(simulation.draws.scales_at(rows), level, term, simulation.variant)
        noise = rng.standard_normal((len(rows), between.sum(), factor.shape[-1])) @ factor.mT
        path[:, between] += np.sqrt(length[:, None] * along * (1 - along))[between] * noise
    return percent(path, simulation.variant)


def pollsters(evidence: PartyEvidence, layout: Layout, simulations: Sequence[Simulation]) -> pd.DataFrame:
    """A pollster's lean is that of its latest poll."""
    used = evidence.polls.used[layout.current].reset_index(drop=True)
    latest = used.sort_values("end_date", kind="stable").groupby("slug").tail(1).sort_values("slug")
    leans, family = lean_loadings(layout)[latest.index], layout.poll_family[layout.current][latest.index]
    parts = []
    for each in simulations:
        rows = each.rows[::POLLSTER_THINNING]
        today = each.draws.states[rows, -1:].astype(float)
        lean = percent(today + leans @ each.draws.offsets[rows], each.variant) - percent(today, each.variant)
        noise = design_effect(each.draws.scales_at(rows), family)
        parts.append(np.hstack([lean.reshape(len(rows), -1), np.broadcast_to(noise, lean.shape[:2])]))
    columns = [f"lean:{slug}:{party}" for slug in latest["slug"] for party in layout.parties]
    return pd.DataFrame(np.concatenate(parts), columns=[*columns, *("noise:" + latest["slug"])])


def parameters(layout: Layout, simulations: Sequence[Simulation]) -> pd.DataFrame:
    """The scales that every stacked variant has, and two that are in points at today's shares whatever the variant:
    `volatility:<party>`, of a calm week, and `polling_error:<party>`, the spread of a fresh election-day error."""
    parts = []
    for each in simulations:
        rows = each.rows[::POLLSTER_THINNING]
        scales, today = each.draws.scales_at(rows), each.nowcast.mean(axis=0) / 100
        columns = {name: values.astype(float) for name, values in scales.items() if values.ndim == 1}
        slope = 100 * share_slope(today, each.variant)
        steps = slope @ walk_factor(scales, today, THIS_TERM, each.variant)
        error = offset_spread(scales, layout, each.variant)[..., np.flatnonzero(layout.offsets_of("end_error"))[-1], :]
        errors = slope @ contrast(len(today), each.variant) * error[..., None, :]
        for name, factor in {"volatility": steps, "polling_error": errors}.items():
            spread = np.broadcast_to(np.linalg.norm(factor, axis=-1), (len(rows), len(today)))
            columns |= {f"{name}:{party}": spread[:, index] for index, party in enumerate(layout.parties)}
        parts.append(pd.DataFrame(columns))
    return pd.concat(parts, join="inner", ignore_index=True)


def figures(evidence: PartyEvidence, layout: Layout, weights: pd.Series) -> pd.DataFrame:
    settings = settings_of(evidence.election)
    rows = {
        "polls": ("Polls read", len(layout.polls), "count", "computed"),
        "term_polls": ("Polls since the last election", layout.current.sum(), "count", "computed"),
        "pollsters": ("Pollsters read", len(layout.families), "count", "computed"),
        "terms": ("Terms modelled", len(layout.results), "count", "computed"),
        "weeks_to_go": ("Weeks of drift to come", len(layout.dates) - 1 - layout.now, "count", "computed"),
        "campaign_weeks": ("Length of a campaign, in weeks", settings.campaign_weeks, "count", "configured"),
        "minor_party_share": (
            "Share below which a party is minor",
            settings.minor_party_share,
            "percent",
            "configured",
        ),
    }
    origin = "configured" if np.allclose(weights, 1 / len(settings.stack)) else "calibrated"
    for name in VARIANTS:
        rows[f"weight:{name}"] = (f"Weight of the variant {name}", 100 * weights.get(name, 0.0), "percent", origin)
    if usual := usual_swing(evidence):
        rows["swing_mean"] = ("Mean swing of the prime minister's party", usual[0], "points", "computed")
        rows["swing_scale"] = ("Scale of that swing", usual[1], "points", "computed")
    table = pd.DataFrame.from_dict(rows, orient="index", columns=["label", "value", "unit", "origin"])
    return table.astype({"value": float}).rename_axis("key")
