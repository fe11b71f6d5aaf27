"""Which race a question is about, and which candidate each of its answers names."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

import pandas as pd

from model.data.names import slug
from model.data.us.ballot import Ballot
from model.data.us.polls.candidates import Names, likeness

NO_RACE = "not about a race in this election"
NOT_THE_BALLOT = "a match-up that is not on the ballot"
GENERIC = "asks about the parties and not the nominees"
UNNAMED = "does not name the candidates, and a party has more than one"
INCOMPLETE = "leaves out a major candidate"
WHICH_RACE = "does not say which of the state's two races it is about"
UNOPPOSED = "the race is unopposed"
BEFORE_REPLACEMENT = "taken before this candidate replaced the nominee"

MAJOR = ("DEM", "REP")
# Someone who is not on the ballot and polls this much, in percent, makes it another contest. An independent has more
# room, since their voters would otherwise be spread over both sides.
RIVAL_SHARE = {"major": 5.0, "other": 20.0}
_NOBODY = ("don't know", "undecided", "would not vote", "neither", "none", "no opinion", "does not matter", "depends")


class Reply(NamedTuple):
    """An answer as a source gives it. The party `THIRD` is an unnamed third candidate."""

    name: str
    party: str
    share: float


class Runner(NamedTuple):
    choice: str
    name: str
    party: str
    side: str
    known: bool
    notable: bool
    replaced_on: pd.Timestamp | None


@dataclass
class Contest:
    race: str
    runners: list[Runner]
    special: bool = False
    opposed: bool = True
    _found: dict[tuple[str, str], Runner | None] = field(default_factory=dict)

    def named(self, reply: Reply, names: Names) -> Runner | None:
        key = reply.name, reply.party
        if key not in self._found:
            scores = [
                (score, runner.party == reply.party, runner)
                for runner in self.runners
                if runner.known
                and (score := likeness(reply.name, runner.name, names) or runner.choice == slug(reply.name))
            ]
            self._found[key] = max(scores, key=lambda scored: scored[:2])[2] if scores else None
        return self._found[key]

    def of_party(self, party: str) -> list[Runner]:
        """A party's candidates; failing any, the independent who has taken its place."""
        own = [runner for runner in self.runners if runner.party == party]
        side = {"DEM": "left", "REP": "right"}.get(party)
        stand_ins = [r for r in self.runners if r.side == side and r.party not in MAJOR and r.notable]
        return [runner for runner in own if runner.side != "minor"] or own or stand_ins


@dataclass
class Match:
    race: str = ""
    reason: str = ""
    shares: dict[str, float] = field(default_factory=dict)
    named: int = 0  # candidates on the ballot whom the question names
    strangers: list[str] = field(default_factory=list)  # names that are not on the ballot
    stand_ins: list[str] = field(default_factory=list)  # names taken for a nominee not yet known


Place = tuple[str, str, int]  # office, state or `US`, district


def contests(ballot: Ballot, year: int) -> dict[Place, list[Contest]]:
    """The races in each place, regular before special, and the two national questions."""
    runners: dict[str, list[Runner]] = defaultdict(list)
    for row in ballot.candidates.to_dict("records"):
        runners[row["race"]].append(
            Runner(
                *(row[key] for key in ("candidate", "name", "party", "side")),
                known=bool(row["person"]),
                notable=row["notable"] or row["incumbent"],
                replaced_on=row["replaced_on"] if pd.notna(row["replaced_on"]) else None,
            )
        )
    places: dict[Place, list[Contest]] = defaultdict(list)
    national: dict[str, Runner] = {}
    for race, seat in ballot.races.sort_values("special", kind="stable").to_dict("index").items():
        standing = runners[str(race)]
        places[seat["office"], seat["state"], seat["district"]].append(
            Contest(str(race), standing, seat["special"], seat["contest"] != "unopposed")
        )
        if seat["office"] == "president":
            for runner in standing:
                choice = runner.party if runner.party in MAJOR else runner.choice
                national.setdefault(choice, runner._replace(choice=choice))
    if national:
        places["president", "US", 0] = [Contest(f"{year}-president-us", list(national.values()))]
    parties = [Runner(p, "", p, side, False, False, None) for p, side in zip(MAJOR, ("left", "right"), strict=True)]
    places["house", "US", 0] = [Contest(f"{year}-generic-us", parties)]
    return dict(places)


def match(replies: list[Reply], ended: pd.Timestamp, possible: list[Contest], names: Names) -> Match:
    """The best reading of a question among the races held in its place."""
    readings = [read_as(replies, ended, contest, names) for contest in possible]
    if len(readings) > 1 and not any(reading.named for reading in readings):
        usable = [reading for reading in readings if not reading.reason]
        return Match(reason=WHICH_RACE) if len(usable) > 1 else (usable or readings)[0]
    return max(readings, key=lambda reading: reading.named, default=Match(reason=NO_RACE))


def read_as(replies: list[Reply], ended: pd.Timestamp, contest: Contest, names: Names) -> Match:
    found = Match(contest.race)
    faults = [] if contest.opposed else [UNOPPOSED]
    heard: list[Runner] = []
    # Largest first, so that a nominee not yet known is the party's strongest name and not a minor one.
    for reply in sorted(replies, key=lambda reply: (reply.party == "THIRD", -reply.share)):
        if reply.name.lower().startswith(_NOBODY) and "else" not in reply.name:
            continue
        runner = _runner_for(reply, contest, names, heard, found, faults)
        if runner and runner not in heard:
            heard.append(runner)
        if runner and runner.replaced_on is not None and ended < runner.replaced_on:
            faults.append(BEFORE_REPLACEMENT)
        choice = runner.choice if runner else "other"
        found.shares[choice] = found.shares.get(choice, 0.0) + reply.share
    unnamed_rival = any(reply.party == "THIRD" and reply.share >= RIVAL_SHARE["major"] for reply in replies)
    if not {"left", "right"} <= {runner.side for runner in heard}:
        faults.insert(0, NOT_THE_BALLOT if found.strangers else faults[0] if faults else INCOMPLETE)
    elif any(r.side != "minor" and r not in heard and (r.notable or unnamed_rival) for r in contest.runners):
        faults.append(INCOMPLETE)
    found.reason = faults[0] if faults else ""
    return found


def _runner_for(
    reply: Reply, contest: Contest, names: Names, heard: list[Runner], found: Match, faults: list[str]
) -> Runner | None:
    """The candidate whom an answer is for, if any; what is learned on the way goes into `found` and `faults`."""
    if reply.party == "NONE":
        return None
    if reply.party == "THIRD":
        left_out = [r for r in contest.runners if r not in heard and (r.notable or r.side != "minor")]
        return left_out[0] if len(left_out) == 1 else None
    generic = reply.name.lower().startswith("generic")
    if reply.name and not generic and (runner := contest.named(reply, names)):
        found.named += 1
        return runner
    own = contest.of_party(reply.party)
    if not reply.name:
        if len(own) > 1 and reply.party in MAJOR:
            faults.append(UNNAMED)
        return own[0] if len(own) == 1 else None
    for runner in own:
        if not runner.known and (runner not in heard or reply.party in MAJOR):
            found.stand_ins += [] if generic else [reply.name]
            return runner
    if generic:
        faults += [GENERIC] if reply.party in MAJOR else []
        return None
    found.strangers.append(reply.name)
    if reply.share >= RIVAL_SHARE["major" if reply.party in MAJOR else "other"]:
        faults.append(NOT_THE_BALLOT)
    return None
