"""One race, in the words and numbers that several pages use."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from site_builder.edition import Edition
from site_builder.layout import ESTIMATES, race_folder
from site_builder.pages.explanations import Subject
from site_builder.pages.races.words import COLOURS, OFFICES, PARTIES, TOSS_UP, Rating, rating, side_colour
from site_builder.pages.spans import Span, span
from site_builder.provenance import Recipe, Traced

RANGE = 80  # percent
SURNAME = re.compile(r"((?:\b(?:van|von|de|del|la|st\.) )*[^\s,]+)(?:,? (?:jr|sr|ii|iii|iv)\.?)?$", re.IGNORECASE)
# A minor candidate with less chance than this is left off the headline, though not off the page.
LEAST_HEADLINE_CHANCE = 0.005


@dataclass(frozen=True)
class Candidate:
    key: str
    name: str
    short: str
    party: str
    caucus: str
    side: str
    colour: str
    role: str  # such as "Democrat, incumbent"


def _candidates(rows: Sequence[Any], same_party: bool) -> list[Candidate]:
    surnames = [found[1] if (found := SURNAME.search(row.name)) and row.person else "" for row in rows]
    candidates = []
    for row, surname in zip(rows, surnames, strict=True):
        party = PARTIES.get(row.party, row.party)
        short = party if not row.person else surname if surnames.count(surname) == 1 else row.name
        colour = "neutral" if same_party and row.side == "right" else COLOURS.get(row.party, "other")
        role = party + ", incumbent" * bool(row.incumbent)
        candidates.append(Candidate(row.candidate, row.name, short, row.party, row.caucus, row.side, colour, role))
    return candidates


class Contest:
    """`race` and `people` are its rows of the ballot."""

    def __init__(self, edition: Edition, race: Any, people: Sequence[Any]) -> None:
        self.numbers = edition.numbers
        self.race = race
        self.id: str = race.Index
        self.path = edition.folder + race_folder(self.id)
        self.name: str = race.name + " (special)" * bool(race.special and "special" not in race.name.lower())
        self.title = f"{self.name} {OFFICES[race.office].race}"
        self.opposed: bool = race.contest != "unopposed"
        self.candidates = _candidates(people, race.contest == "same_party")
        self.unnamed = any(not person.person for person in people)
        self.sides = [[each for each in self.candidates if each.side == side] for side in ("left", "right")]

    @cached_property
    def side_names(self) -> tuple[str, str]:
        left, right = (self._side_name(side) for side in self.sides)
        return left, right

    def _side_name(self, side: list[Candidate]) -> str:
        if len(side) == 1:
            return side[0].short
        one_party = len({each.party for each in side}) == 1 and side[0].party in COLOURS
        return f"{side[0].role.split(',')[0]}s" if one_party and self.two_party else f"{side[0].short}’s side"

    @cached_property
    def two_party(self) -> bool:
        """Whether the lead is Democrats minus Republicans."""
        return [{each.party for each in side} for side in self.sides] == [{"DEM"}, {"REP"}]

    @cached_property
    def signs(self) -> tuple[str, str]:
        """What goes before a lead for each side, where room is short."""
        return ("D", "R") if self.two_party else self.named_signs

    @property
    def named_signs(self) -> tuple[str, str]:
        return f"{self.side_names[0]} ", f"{self.side_names[1]} "

    @property
    def colours(self) -> tuple[str, str]:
        return self.sides[0][0].colour, self.sides[1][0].colour

    @property
    def subject(self) -> Subject:
        return Subject(
            "race", self.id, "margin", "margin", "margin", partial(side_colour, colours=self.colours), self.signs
        )

    @property
    def search_entry(self) -> dict[str, str]:
        names = ", ".join(each.name for each in self.candidates)
        return {"title": self.title, "detail": names, "path": self.path, "words": self.race.state}

    def wins(self, position: int, estimate: str = "forecast") -> Recipe:
        return self.numbers.draws("winners", self.id, estimate).equals(position)

    @cached_property
    def odds(self) -> dict[str, list[Traced]]:
        """By estimate, in the order of the candidates."""
        return {estimate: self._odds(estimate) for estimate in ESTIMATES}

    def _odds(self, estimate: str) -> list[Traced]:
        names = [each.name for each in self.candidates]
        who = [name if names.count(name) == 1 else f"{name} ({at + 1})" for at, name in enumerate(names)]
        label = f"wins the {self.title}, in the {estimate}"
        events = {f"Chance that {name} {label}": self.wins(at, estimate) for at, name in enumerate(who)}
        return self.numbers.odds(events, "simulation")

    @cached_property
    def first(self) -> int:
        """The favourite's position among the candidates."""
        return max(range(len(self.candidates)), key=lambda at: self.odds["forecast"][at].value)

    @property
    def favourite(self) -> Candidate:
        return self.candidates[self.first]

    @property
    def chance(self) -> Traced:
        return self.odds["forecast"][self.first]

    @property
    def in_words(self) -> Traced:
        return self.numbers.trace(self.chance.recipe, self.chance.label, "in10", "simulation")

    @property
    def rating(self) -> Rating:
        return rating(self.chance.value)

    @property
    def fill(self) -> str:
        """Its colour on a map."""
        party = COLOURS.get(self.favourite.party, "other")
        if self.race.contest == "same_party":  # which party wins is not in doubt
            return party
        return "neutral" if self.rating is TOSS_UP else party + self.rating.tint

    @property
    def verdict(self) -> str:
        if not self.opposed:
            return f"{self.favourite.short}, unopposed"
        return self.rating.name + ("" if self.rating is TOSS_UP else f" {self.favourite.short}")

    @cached_property
    def standing(self) -> list[tuple[Candidate, Traced]]:
        """Those on the headline, from left to right: each side's best, and anyone else with a chance."""
        everyone = list(zip(self.candidates, self.odds["forecast"], strict=True))
        best = {each.side: each for each, _ in sorted(everyone, key=lambda pair: pair[1].value) if each.side != "minor"}
        shown = [pair for pair in everyone if pair[0] in best.values() or pair[1].value >= LEAST_HEADLINE_CHANCE]
        return sorted(shown, key=lambda pair: ("left", "minor", "right").index(pair[0].side))

    def leads(self, estimate: str = "forecast") -> Recipe:
        return self.numbers.draws("leads", self.id, estimate)

    def lead(self, estimate: str = "forecast", named: bool = False) -> Span:
        label = f"Margin in the {self.title}, in the {estimate}"
        signs = self.named_signs if named else self.signs
        return span(self.numbers, self.leads(estimate), RANGE, label, "margin", "simulation", sides=signs)

    @cached_property
    def margin(self) -> Span:
        return self.lead()

    def share(self, candidate: Candidate) -> Span:
        draws = self.numbers.draws("shares", f"{self.id}:{candidate.key}")
        return span(self.numbers, draws, RANGE, f"Forecast share for {candidate.name}", "percent", "simulation")

    @property
    def description(self) -> str:
        if not self.opposed:
            return f"{self.favourite.name} is unopposed."
        low, middle, high = self.lead(named=True)
        chance = f"{self.favourite.name} {self.rating.standing}, winning {self.chance} of simulations."
        return f"{chance} We expect {middle}, with an {RANGE}% range from {high} to {low}."
