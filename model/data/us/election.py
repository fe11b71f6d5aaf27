"""What the YAML file of a US election states."""

import datetime
from typing import Literal

from pydantic import Field

from model.config import Record
from model.election import Election

Office = Literal["president", "senate", "house", "governor"]
Major = Literal["DEM", "REP"]
Party = Literal["DEM", "REP", "IND", "LIB", "GRN", "OTH"]
Rule = Literal["plurality", "ranked_choice", "runoff"]


class Candidate(Record):
    """Someone on a ballot. Whatever is left out is worked out from earlier results."""

    name: str = ""  # empty for a nominee not yet known
    party: Party
    incumbent: bool | None = None
    appointed: bool = False
    caucus: Major | None = None  # the party that an independent would count for
    side: Literal["left", "right", "minor"] | None = None
    notable: bool = False
    known_from: datetime.date | None = None
    replaces: str = ""  # who was expected to stand before `known_from`


class Race(Record):
    """A race that the election's file lists itself. Its id gives its year, office, state and district."""

    candidates: list[Candidate] = Field(min_length=1)
    rule: Rule | None = None
    held_by: Major | None = None
    baseline: float | None = Field(None, gt=0, lt=1)
    turnout: float | None = Field(None, gt=0)


class RaceElection(Election):
    offices: list[Office] = ["president", "senate", "house", "governor"]
    results: list[str] = []  # source ids of this and earlier elections' results, in order of preference
    districts: list[str] = []  # source ids of the presidential vote by congressional district
    races: dict[str, Race] = {}  # if there are none, the ballot is read from `results`
    holdovers: dict[Major, int] | None = None  # senators not up for election, by caucus
    governors: dict[Major, int] | None = None  # governors not up for election
    approval: list[str] = []  # source ids of the president's approval
    note: str = ""  # shown on the election's pages, such as that its data is made up
