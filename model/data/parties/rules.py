"""The settings of each way to turn party votes into seats. Shares and thresholds are in percent."""

import datetime
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveInt, ValidationInfo, model_validator

from model.config import STORED, Record

Percent = Annotated[float, Field(ge=0, le=100)]
Chance = Annotated[float, Field(ge=0, le=1)]

MAX_SEATS = 3000  # no legislature is larger


class Credit(Record):
    publisher: str
    url: Annotated[str, Field(pattern=r"^(https?://\S+)?$")] = ""


class Proportional(Record):
    size: int = Field(gt=0, le=MAX_SEATS)
    threshold: Percent = 0
    method: Literal["sainte-lague", "dhondt"] = "sainte-lague"
    first_divisor: float = Field(1, ge=1)

    @property
    def step(self) -> int:
        """The gap between successive divisors: 1, 3, 5, … or 1, 2, 3, …"""
        return 2 if self.method == "sainte-lague" else 1

    @model_validator(mode="after")
    def _divisors_rise(self) -> Self:
        if self.first_divisor >= 1 + self.step:
            raise ValueError(f"first_divisor must be less than the second divisor, {1 + self.step}.")
        return self


class ListRule(Proportional):
    """One national constituency."""

    rule: Literal["list"]


class Electorate(Record):
    """The chances that the party, or an independent, wins. Anyone else takes the rest."""

    chance: Chance
    independent: Chance = 0

    @model_validator(mode="after")
    def _exclusive(self) -> Self:
        if self.chance + self.independent > 1 + 1e-9:
            raise ValueError("chance and independent add up to more than 1. Lower one of them.")
        return self


class PartyElectorates(Record):
    at_share: Percent  # the party vote at which the chances hold
    slope: float  # log-odds per point of party vote
    seats: dict[str, Electorate]


class Judge(Credit):
    """Whose judgement the electorate odds are, and the first day on which a forecast may use them."""

    known_from: datetime.date | None = None


class Holding(Record):
    """The rule used where nobody's odds are known: a party keeps each electorate it won last time with one chance."""

    slope: float = 0.3
    largest: Percent = 20  # a party above this last time needs no electorate and has no overhang


class MixedMemberRule(Proportional):
    """New Zealand's: a threshold that one electorate waives, and overhang."""

    rule: Literal["mmp"]
    electorates: dict[str, PartyElectorates] = {}
    judge: Judge | None = None
    holding: Holding = Holding()
    shared_shift: NonNegativeFloat = 0.8  # standard deviation, in log-odds, common to a party's electorates

    @model_validator(mode="after")
    def _odds_are_sound(self, info: ValidationInfo) -> Self:
        names = [name for party in self.electorates.values() for name in party.seats]
        if twice := sorted({name for name in names if names.count(name) > 1}):
            raise ValueError(f"{twice[0]} is listed under two parties. Keep it under one.")
        # Stored evidence may hold the odds that `holding` gave, which are nobody's.
        if self.electorates and not self.judge and info.context != STORED:
            raise ValueError("electorate odds are somebody's judgement. Say whose: `judge: {publisher: NAME}`.")
        return self


class RiksdagRule(Proportional):
    """Sweden's: fixed seats in constituencies, then adjustment seats that make the whole proportional."""

    rule: Literal["riksdag"]
    local_threshold: Percent = 12
    return_excess: bool = True  # whether a party gives back fixed seats beyond its national entitlement
    fixed_seats: dict[str, PositiveInt] = {}

    @model_validator(mode="after")
    def _seats_fit(self) -> Self:
        if sum(self.fixed_seats.values()) > self.size:
            raise ValueError(f"fixed_seats add up to more than size, {self.size}.")
        return self
