"""A made-up US election whose polls come in the published layouts."""

import csv
import datetime

import yaml

from model.data.sources import Sources
from model.data.us.gather import gather
from tests.made_up.races import DAY, write_election

YEAR = DAY.year
EVE = DAY - datetime.timedelta(1)
SENATE, GOVERNOR, HOUSE = (f"{YEAR}-{seat}" for seat in ("senate-pa", "governor-pa", "house-pa-1"))
ALPHA, BRAVO, CHARLIE = ("Candidate Alpha", "DEM"), ("Candidate Bravo", "REP"), ("Candidate Charlie", "LIB")
DUEL = [(*ALPHA, 48), (*BRAVO, 44)]


def race(*candidates, **keys):
    listed = [c if isinstance(c, dict) else {"name": c[0], "party": c[1]} for c in candidates]
    return {"candidates": listed, "baseline": 0.5, "turnout": 100_000, **keys}


RACES = {
    SENATE: race(ALPHA, BRAVO, CHARLIE),
    GOVERNOR: race(("Candidate Delta", "DEM"), ("Candidate Echo", "REP")),
    HOUSE: race(("", "DEM"), ("Candidate Foxtrot", "REP")),
    f"{YEAR}-house-pa-2": race(("Candidate Golf", "DEM"), ("Candidate Hotel", "REP")),
}


def question(number, answers=DUEL, **changes):
    """A question's rows in the feeds' layout. Each number is a survey of its own, by a firm of its own."""
    row = {
        "poll_id": number,
        "question_id": number,
        "pollster": f"Pollster {number}",
        "sponsors": "",
        "methodology": "Live Phone",
        "state": "Pennsylvania",
        "start_date": f"10/1/{YEAR}",
        "end_date": f"10/3/{YEAR}",
        "created_at": f"10/4/{YEAR} 09:00",
        "sample_size": 800,
        "population": "lv",
        "subpopulation": "",
        "partisan": "",
        "url": "",
        "cycle": YEAR,
        "office_type": "U.S. Senate",
        "seat_number": 0,
        "election_date": DAY.isoformat(),
        "stage": "general",
        "ranked_choice_round": "",
    } | changes
    return [row | {"candidate_name": name, "party": party, "pct": share} for name, party, share in answers]


def write_rows(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path


class Desk:
    """A configuration folder, and a mirror that holds its feeds."""

    def __init__(self, folder):
        self.folder, self.mirror, self.catalogue = folder / "config", folder / "mirror", {}
        self.mirror.mkdir()

    def feed(self, name, rows, layout="fivethirtyeight", **options):
        write_rows(self.mirror / f"{name}.csv", rows)
        origin = {"url": "https://example.org/polls.csv", "publisher": "Made up", "licence": "CC0", "republish": True}
        self.catalogue[name] = {"path": f"{name}.csv", "layout": layout, "options": options, **origin}
        return self

    def evidence(self, as_of=EVE, races=RACES, own=None, **keys):
        (self.folder / "sources").mkdir(parents=True, exist_ok=True)
        (self.folder / "sources/made-up.yml").write_text(yaml.safe_dump(self.catalogue))
        polls = [name for name, source in self.catalogue.items() if source["layout"] in ("fivethirtyeight", "table")]
        self.config, election = write_election(self.folder, races, {"polls": polls, **keys})
        sources = Sources(self.config)
        if own:
            election = election.model_copy(update={"polls": [sources.add_file(own)]})
        return gather(election, as_of, sources)

    def polls(self, *questions, **keys):
        if questions:
            self.feed("feed", [row for rows in questions for row in rows])
        return self.evidence(**keys).polls


def shares(polls, position=0):
    answers = polls.answers[polls.answers.poll == polls.used.index[position]]
    return dict(zip(answers.choice, answers.share, strict=True))


def rows_by_source(polls):
    return polls.used.groupby("source").rows.sum().add(polls.set_aside.groupby("source").rows.sum(), fill_value=0)
