"""The page of one race, and its card for other sites to embed."""

import math
from functools import reduce
from operator import add
from typing import Any

import pandas as pd

from site_builder.charts import dots
from site_builder.layout import QUANTILES
from site_builder.pages import explanations
from site_builder.pages.races import polls, pollsters
from site_builder.pages.races.contest import Contest
from site_builder.pages.races.desk import Desk
from site_builder.pages.races.words import OFFICES
from site_builder.provenance import Traced
from site_builder.render import Figure


def render(desk: Desk, contest: Contest) -> None:
    office = contest.race.office
    shared: dict[str, Any] = {
        "title": f"{contest.race.year} {contest.title}",
        "description": contest.description,
        "contest": contest,
        "dotplot": _dotplot(desk, contest) if contest.opposed else None,
    }
    desk.page(
        contest.path,
        "race.html",
        crumbs=[(OFFICES[office].tab, f"{desk.folder}{office}/")],
        bar=[(each.colour, chance.value) for each, chance in contest.standing],
        result=_result(desk, contest),
        neighbours=[each for each in desk.statewide[contest.race.state] if each is not contest],
        **shared,
        **(_workings(desk, contest) if contest.opposed else {}),
    )
    desk.page(f"{contest.path}embed/", "embed.html", shared=False, **shared)


def _workings(desk: Desk, contest: Contest) -> dict[str, Any]:
    def percentile(level: float) -> Traced:
        label = f"The {100 * level:g}th percentile of the forecast margin"
        return desk.numbers.trace(contest.leads().quantile(level), label, "margin", "simulation", sides=contest.signs)

    left = [("left_win", contest.side_names[0], contest.colours[0])]
    return {
        "percentiles": [(round(100 * level), percentile(level)) for level in QUANTILES.values()],
        "listing": polls.listing(desk, contest.id),
        "trend": polls.trend(desk, contest.id),
        "pollsters": pollsters.of_race(desk, contest),
        "steps": explanations.steps(desk, contest.subject),
        "budget": explanations.budget(desk, contest.subject),
        "changes": explanations.changes(desk, contest.subject),
        "history": explanations.history(desk, contest.id, contest.path, left),
    }


def _dotplot(desk: Desk, contest: Contest) -> Figure:
    leads = dots.at_percentiles(desk.numbers.array(contest.leads()))
    plot = dots.dotplot(leads)
    return desk.site.drawing(
        f"{contest.path}dotplot",
        "A hundred equally likely results",
        "drawings/dotplot.svg",
        pd.DataFrame({"percentile": 100 * dots.PERCENTILES, "lead": leads.round(2)}),
        size=plot.size,
        plot=plot,
        signs=contest.signs,
        colours=contest.colours,
    )


def _result(desk: Desk, contest: Contest) -> dict[str, Any] | None:
    n, rows = desk.numbers, desk.rows("results", "race", contest.id)
    if not rows:
        return None
    counted = sorted((row for row in rows if not math.isnan(row.share)), key=lambda row: -row.share)
    cells = {row.candidate: n.cell("results", "share", race=contest.id, candidate=row.candidate) for row in counted}
    shares = {row.candidate: n.trace(cells[row.candidate], f"Result for {row.name}", "percent") for row in counted}
    margin = None
    if contest.opposed and all(each.key in cells for side in contest.sides for each in side):
        left, right = (reduce(add, (cells[each.key] for each in side)) for side in contest.sides)
        margin = n.trace(left - right, "The margin in the result", "margin", sides=contest.named_signs)
    return {"winner": next((row.name for row in rows if row.won), ""), "shares": shares, "margin": margin}
