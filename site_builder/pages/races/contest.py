"""One race, in the words and numbers that several pages use."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial, reduce
from operator import or_
from typing import Any

from site_builder.edition import Edition
from site_builder.layout import ESTIMATES, race_folder
from site_builder.pages.explanations import Subject
from site_builder.pages.races.words import COLOURS, OFFICES, PARTIES, TOSS_UP, Rating, rating, side_colour
from site_builder.pages.spans import Span, in_words, span
from site_builder.provenance import Recipe, Traced

RANGE = 80  # percent
SURNAME = re.compile(r"((?:\b(?:van|von|de|del|la|st\.) )*[^\s,]+)(?:,? (?:jr|sr|ii|iii|iv)\.?)?$", re.IGNORECASE)
# A minor candidate with less chance than this is left off the headline, though not off the page.
LEAST_HEADLINE_CHANCE = 0.005
LEAST_CONTENDER_CHANCE = 0.03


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
    named: bool  # false for whoever a party will nominate, or for several of its candidates together


Camps = list[tuple[Candidate, list[int]]]  # who stands for each, and its members' positions among the candidates


def _candidates(rows: Sequence[Any], same_party: bool) -> list[Candidate]:
    surnames = [found[1] if (found := SURNAME.search(row.name)) and row.person else "" for row in rows]
    candidates = []
    for row, surname in zip(rows, surnames, strict=True):
        party = PARTIES.get(row.party, row.party)
        short = party if not row.person else surname if surname[1:] and surnames.count(surname) == 1 else row.name
        colour = "neutral" if same_party and row.side == "right" else COLOURS.get(row.party, "other")
        role = party + ", incumbent" * bool(row.incumbent)
        candidates.append(
            Candidate(row.candidate, row.name, short, row.party, row.caucus, row.side, colour, role, bool(row.person))
        )
    return candidates


class Contest:
    """`race` and `people` are its rows of the ballot."""

    def __init__(self, edition: Edition, race: Any, people: Sequence[Any]) -> None:
        self.numbers = edition.numbers
        self.race = race
        self.id: str = race.Index
        self.path = edition.folder + race_folder(self.id)
        self.name: str = race.name + " (special)" * bool(race.special and "special" not in race.name.lower())
        self.state_name: str = race.name.rstrip("0123456789 ")
        self.title = f"{self.name} {OFFICES[race.office].race}"
        self.opposed: bool = race.contest != "unopposed"
        self.candidates = _candidates(people, race.contest == "same_party")
        self.unnamed = not all(each.named for each in self.candidates)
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
        alone = [(each, [at]) for at, each in enumerate(self.candidates)]
        return {estimate: self._odds(alone, estimate) for estimate in ESTIMATES}

    def _odds(self, camps: Camps, estimate: str) -> list[Traced]:
        events: dict[str, Recipe] = {}
        for each, places in camps:
            label = f"Chance that {each.name} wins the {self.title}, in the {estimate}"
            events[label + f" ({each.key})" * (label in events)] = reduce(
                or_, (self.wins(at, estimate) for at in places)
            )
        return self.numbers.odds(events, "simulation")

    @cached_property
    def _camps(self) -> Camps:
        """The candidates, except that a party with several real contenders is one camp.

        Otherwise the other party's lone candidate would be called the favourite in a race that they will likely lose.
        """
        camps = [(each, [at]) for at, each in enumerate(self.candidates)]
        for party in () if self.race.contest == "same_party" else COLOURS:
            places = [at for at, each in enumerate(self.candidates) if each.party == party]
            if sum(self.odds["forecast"][at].value >= LEAST_CONTENDER_CHANCE for at in places) > 1:
                anyone = replace(
                    self.candidates[places[0]], named=False, name=f"A {PARTIES[party]}", short=f"Any {PARTIES[party]}"
                )
                camps = [(anyone, places), *(camp for camp in camps if camp[0].party != party)]
        return camps

    @cached_property
    def _ranked(self) -> list[tuple[Candidate, Traced, Traced]]:
        """Each camp with its forecast and its nowcast, the favourite first."""
        chances = (self._odds(self._camps, estimate) for estimate in ("forecast", "nowcast"))
        return sorted(zip((each for each, _ in self._camps), *chances, strict=True), key=lambda camp: -camp[1].value)

    @property
    def favourite(self) -> Candidate:
        return self._ranked[0][0]

    @property
    def chance(self) -> Traced:
        return self._ranked[0][1]

    @property
    def chance_now(self) -> Traced:
        return self._ranked[0][2]

    @property
    def in_words(self) -> Traced:
        return in_words(self.numbers, self.chance)

    @property
    def rating(self) -> Rating:
        return rating(self.chance.value)

    @property
    def doubt(self) -> float:
        """Over which party wins."""
        return 0 if self.race.contest == "same_party" else 1 - self.chance.value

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
        everyone = [(each, chance) for each, chance, _ in self._ranked]
        best = {each.side: each for each, _ in reversed(everyone) if each.side != "minor"}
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
        lead = self.lead(named=True)
        chance = f"{self.favourite.name} {self.rating.standing}, winning {self.chance} of simulations."
        return f"{chance} We expect {lead.middle}, with an {RANGE}% range from {lead.ends[0]} to {lead.ends[1]}."
