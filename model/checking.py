"""What a build would make of a file of polls, without fitting anything."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import get_args

import pandas as pd

from model.config import Config
from model.data.duplicates import deduplicate
from model.data.parties.election import PartyElection
from model.data.poll_file import read_poll_file
from model.data.polls import Polls
from model.data.pollsters import Roster, identify, load_roster
from model.data.preparation import finish
from model.data.problems import BadRowsError, Problems
from model.data.sources import NotAtHandError, SourceFile, Sources
from model.data.us.ballot import Ballot
from model.data.us.election import Major, RaceElection
from model.election import Election
from model.pipeline import gather

LISTED_LINES = 8


@dataclass
class Findings:
    polls: Polls  # each poll once, in the file's order
    problems: Problems  # these would stop a build
    notes: list[str] = field(default_factory=list)  # these would not


def check_file(path: Path, election: Election | None, config: Config) -> Findings:
    """Nothing is downloaded. Without an election, or its ballot, races and candidates are checked in form only."""
    sources = Sources(config, offline=True)
    file = sources.open(sources.add_file(path))
    roster = load_roster(config, election.country) if election else Roster()
    problems = Problems(file.name)
    read = _read(file, election, sources, problems)
    known = identify(read, roster)

    notes, evidence = [], None
    if election is None:
        notes.append("Give --election to check races, parties and candidates against the ballot.")
    else:
        changes = {"polls": [file.record.id], **({"approval": []} if isinstance(election, RaceElection) else {})}
        try:
            evidence = gather(election.model_copy(update=changes), election.date, sources)
        except BadRowsError as error:
            problems = error.problems
        except NotAtHandError as error:
            notes.append(f"Races and candidates were not checked against the ballot: {error}")

    known = known.keep(~known.used["line"].isin(problems.lines))
    built = evidence.polls if evidence else finish(known, roster, election.accept if election else ())
    if evidence and file.source.layout != "hustings":
        polls = _by_party(built, evidence.ballot)
    else:
        polls = deduplicate(known)
        polls = polls.assign(published=read.used["published"].reindex(polls.used.index))
    return Findings(polls, problems, [*_notes(file.name, built.set_aside), *notes])


def _read(file: SourceFile, election: Election | None, sources: Sources, problems: Problems) -> Polls:
    """Only the reader that the file needs is imported."""
    if isinstance(election, PartyElection):
        from model.data.parties.gather import among_the_decided

        return among_the_decided(read_poll_file(file, choices=election.spellings, problems=problems), file)
    if file.source.layout != "hustings":
        from model.data.us import facts
        from model.data.us.polls.unmatched import read_unmatched

        polls = read_unmatched(file, sources, facts.states(sources.config)["name"].to_dict(), problems)
        return polls.keep(polls.races.str.startswith(str(election.date.year) if election else ""))
    return read_poll_file(file, problems=problems)


def _by_party(polls: Polls, ballot: Ballot) -> Polls:
    """Matched polls in the file's order, with a major party's only candidate under the party's name."""
    sole = ballot.candidates.drop_duplicates(["race", "party"], keep=False)
    parties = sole[sole["party"].isin(get_args(Major))].set_index(["race", "candidate"])["party"].to_dict()
    answers = polls.answers
    keys = zip(answers["poll"].map(polls.races), answers["choice"], strict=True)
    answers = answers.assign(choice=[parties.get(key, key[1]) for key in keys])
    return replace(polls, used=polls.used.sort_values("line"), answers=answers)


def _notes(name: str, set_aside: pd.DataFrame) -> list[str]:
    notes = []
    for reason, rows in set_aside[set_aside["held"] == ""].groupby("reason"):
        lines = ", ".join(map(str, sorted(rows["line"])[:LISTED_LINES]))
        count = rows["rows"].sum()
        more = f" and more ({count:,} rows)" if count > min(len(rows), LISTED_LINES) else ""
        notes.append(f"{name} line{'s' * (len(rows) > 1)} {lines}{more}: set aside: {reason}.")
    for poll in set_aside[set_aside["held"] != ""].itertuples():
        notes.append(f'{name} line {poll.line}: {poll.reason}. If it is right, add "{poll.held}" to `accept`.')
    return notes
