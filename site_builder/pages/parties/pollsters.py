"""Pollsters' noise, and their lean on each party: the index, a page for each, and their part of a party's page."""

from site_builder.pages.parties import polls
from site_builder.pages.parties.desk import Desk
from site_builder.pages.parties.standings import Party
from site_builder.pages.pollsters import RANGE, Firm, busiest_first, interval_chart
from site_builder.pages.spans import Span, span
from site_builder.render import Figure

MOST_CHARTED = 20  # the busiest; a table has them all


class Pollster(Firm):
    def lean(self, party: Party) -> Span:
        draws = self.desk.numbers.draws("pollsters", f"lean:{self.slug}:{party.code}")
        return span(self.desk.numbers, draws, RANGE, f"Lean of {self.name} on {party.name}", "signed", "pollsters")

    def clear(self, party: Party) -> bool:
        """Whether the whole range of its lean is on one side."""
        low, _, high = self.lean(party)
        return low.value > 0 or high.value < 0

    @property
    def noise(self) -> Span:
        draws = self.desk.numbers.draws("pollsters", f"noise:{self.slug}")
        label = f"Noise of {self.name}, as a multiple of the variance of a random sample"
        return span(self.desk.numbers, draws, RANGE, label, "number", "pollsters", digits=1)


def _everyone(desk: Desk) -> list[Pollster]:
    return [Pollster(desk, row.slug, row.pollster) for row in busiest_first(desk)]


def _active(desk: Desk) -> list[Pollster]:
    slugs = {row.slug for row in [*desk.this_term, *desk.withheld]}
    return [each for each in _everyone(desk) if each.slug in slugs and each.fitted]


def render(desk: Desk) -> None:
    active, index = _active(desk), f"{desk.folder}pollsters/"
    noise = None
    if active:
        rows = [
            (each.name, each.noise, "accent")
            for each in sorted(active[:MOST_CHARTED], key=lambda each: each.noise.middle.value)
        ]
        noise = interval_chart(
            desk,
            f"{index}noise",
            "Beyond sampling error",
            rows,
            parameters={"above": "×"},
            axis="Variance, against a random sample",
            reference=1,
        )
    desk.page(
        index,
        "pollsters.html",
        title=f"Pollsters: {desk.election.name}",
        description="Each pollster’s lean on each party and the noise of its polls, with their uncertainty.",
        active=active,
        earlier=[each for each in _everyone(desk) if each not in active],
        noise=noise,
    )
    for each in _everyone(desk):
        _page(desk, each, each in active)


def _page(desk: Desk, pollster: Pollster, active: bool) -> None:
    chart, strongest, description = None, None, f"Its polls, as the forecast of the {desk.election.name} reads them."
    if pollster.fitted:
        rows = [(each.name, pollster.lean(each), each.colour) for each in desk.parties.values()]
        chart = interval_chart(desk, f"{pollster.path}lean", "Lean on each party", rows, axis="Lean, in points")
        strongest = max(
            desk.parties.values(), key=lambda each: (pollster.clear(each), abs(pollster.lean(each).middle.value))
        )
        low, middle, high = pollster.lean(strongest)
        description = f"Its lean on {strongest.name} is {middle} points ({RANGE}% range: {low} to {high})."
    shown, withheld = (
        sorted(desk.rows(table, "slug", pollster.slug), key=lambda row: (row.end_date, row.poll), reverse=True)
        for table in ("polls", "withheld")
    )
    # Its polls of earlier terms are listed only where it has none in this one.
    recent = [row for row in desk.this_term if row.slug == pollster.slug]
    pollster.write_page(
        description,
        active=active,
        strongest=strongest,
        chart=chart,
        listing=polls.listing(desk, recent if active else shown, withheld),
    )


def on_party(desk: Desk, party: Party) -> tuple[Figure, list[Pollster]] | None:
    """This term's pollsters, from the kindest to the party to the harshest."""
    active = _active(desk)
    if not active:
        return None
    ordered = sorted(active, key=lambda each: -each.lean(party).middle.value)
    rows = [(each.name, each.lean(party), party.colour) for each in ordered if each in active[:MOST_CHARTED]]
    return interval_chart(
        desk, f"{party.path}lean", f"Each pollster’s lean on {party.name}", rows, axis="Lean, in points"
    ), ordered
