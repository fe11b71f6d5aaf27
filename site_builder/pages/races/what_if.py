"""The page on which a reader picks winners, and the simulated elections that it filters."""

import zlib

import numpy as np

from site_builder.pages.races.body import SIGNS
from site_builder.pages.races.desk import Desk
from site_builder.pages.races.offices import Office
from site_builder.provenance import Recipe

# With this many simulations a chance is good to about seven points either way; with fewer, none is shown.
FEWEST_DRAWS = 200


def render(desk: Desk, offices: list[Office]) -> None:
    """`winners.bin` is deflated. It holds a row of bits for each event, with a bit for each simulated election."""
    n, path = desk.numbers, f"{desk.folder}what-if/"
    rows: list[bytes] = []

    def row_of(event: Recipe) -> int:
        rows.append(np.packbits(n.array(event)).tobytes())
        return len(rows) - 1

    sections = []
    for body in (office.body for office in offices):
        fought = sorted((each for each in body.contests if each.opposed), key=lambda each: each.chance.value)
        races = [
            (contest, [(each, chance, row_of(contest.wins(contest.candidates.index(each)))) for each, chance in sides])
            for contest in fought
            for everyone in [list(zip(contest.candidates, contest.odds["forecast"], strict=True))]
            for sides in [[pair for pair in everyone if pair[1].value or pair in contest.standing]]
        ]
        odds = body.odds if body.controlled else []
        control = [
            (name, chance, side, row_of(body.draws("control").equals(SIGNS[side]))) for name, chance, side in odds
        ]
        # What each party has whatever is picked; the browser adds the rest from the races.
        settled = {
            party: body.chamber.held[party]
            + sum(one.favourite.caucus == party for one in body.contests if not one.opposed)
            for party in ("DEM", "REP")
        }
        weights = dict(zip(body.chamber.races, body.chamber.weights, strict=True))
        sections.append({"body": body, "races": races, "control": control, "settled": settled, "weights": weights})
    desk.site.write(f"{path}winners.bin", zlib.compress(b"".join(rows)))
    draws = n.draws("winners", next(iter(desk.contests))).size()
    desk.page(
        path,
        "what_if.html",
        title=f"What if? The {desk.election.name}",
        description="Pick winners, and see how the odds move in every other race.",
        sections=sections,
        draws=n.trace(draws, "Simulated elections", "count", "simulation"),
        fewest=FEWEST_DRAWS,
    )
