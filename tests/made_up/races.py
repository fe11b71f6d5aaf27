"""A made-up US election of any size, for tests and benchmarks. No candidate, poll or result in it is real.

`python -m tests.made_up.races FOLDER RACES POLLS` writes one; `build-site made-up-2030 --config FOLDER` builds it.
"""

import datetime
import sys
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path

import numpy as np
import pandas as pd
import yaml

from model.config import Config
from model.data.us.election import RaceElection
from model.data.us.rules import Rulebook

ID = "made-up-2030"
DAY = datetime.date(2030, 11, 5)
CAMPAIGN_DAYS = 150
DECIDED = 92  # percent of a poll's respondents who name a candidate


@dataclass(frozen=True)
class MadeUp:
    config: Config
    election: RaceElection
    margins: pd.Series  # the truth, by race, in points
    leans: pd.Series  # the truth, by pollster, in points


def write_election(folder, races, keys=None):
    """Write an election whose `races` are given as in its YAML file, with no polls unless `keys` names some."""
    stated = {"id": ID, "kind": "races", "country": "us", "name": "Made-up election", "date": DAY}
    stated |= {"note": "Every candidate and poll here is made up.", **(keys or {}), "races": races}
    _write(folder / "elections" / f"{ID}.yml", yaml.safe_dump(stated, sort_keys=False))
    config = Config(folder)
    return config, config.load(f"elections/{ID}.yml", RaceElection)


def made_up_election(folder, races=12, polls=200, pollsters=None, seed=0):
    """Senate and governors' races first, then House seats. Close races are polled most, and a tenth are national."""
    rng = np.random.default_rng(seed)
    ids = list(islice(_race_ids(), races))
    baseline = pd.Series(np.clip(rng.normal(0.5, 0.1, races), 0.15, 0.85), ids).round(3)
    holder = np.where(rng.random(races) < 0.7, np.sign(baseline - 0.5), 0)
    tide = rng.normal(0, 3)
    margins = 200 * (baseline - 0.5) + tide + 4 * holder + rng.normal(0, 5, races)
    listed = {
        race: {
            "baseline": float(baseline[race]),
            "candidates": [
                {"name": "Candidate A", "party": "DEM", "incumbent": bool(sign > 0)},
                {"name": "Candidate B", "party": "REP", "incumbent": bool(sign < 0)},
            ],
        }
        for race, sign in zip(ids, holder, strict=True)
    }

    firms = pollsters or max(1, round(np.sqrt(polls)))
    leans = pd.Series(rng.normal(0, 2, firms), [f"Pollster {number}" for number in range(1, firms + 1)])
    interest = np.exp(-margins.abs() / 15)
    truth = pd.concat([margins, pd.Series({f"{DAY.year}-generic-us": tide})])
    race = rng.choice(truth.index, polls, p=[*(0.9 * interest / interest.sum()), 0.1])
    pollster = rng.choice(leans.index, polls)
    size = rng.integers(400, 1500, polls)
    end = pd.Timestamp(DAY) - pd.to_timedelta(3 + (CAMPAIGN_DAYS * rng.random(polls) ** 2).astype(int), "D")
    seen = truth[race].to_numpy() + leans[pollster].to_numpy() + rng.normal(0, 100 / np.sqrt(size))
    dem = (DECIDED * np.clip(0.5 + seen / 200, 0.02, 0.98)).round(1)
    table = pd.DataFrame(
        {
            "race": race,
            "pollster": pollster,
            "start_date": end - pd.Timedelta(days=2),
            "end_date": end,
            "sample_size": size,
            "population": "lv",
            "DEM": dem,
            "REP": (DECIDED - dem).round(1),
        }
    )
    _write(folder / "made-up-polls.csv", table.to_csv(index=False))
    source = {"path": "made-up-polls.csv", "publisher": "Made up", "licence": "MIT", "republish": True}
    _write(folder / "sources" / "made-up.yml", yaml.safe_dump({"made-up-polls": source | {"embedded": True}}))
    held = 100 - sum("-senate-" in race for race in ids)
    keys = {"polls": ["made-up-polls"], "holdovers": {"DEM": held // 2, "REP": held - held // 2}}
    return MadeUp(*write_election(folder, listed, keys), margins, leans)


def _race_ids():
    """The real 435 House seats come before any invented ones."""
    rulebook = Rulebook(Config())
    seats = {state.lower(): rulebook.house_seats(state, DAY.year) for state in rulebook.state_names if state != "DC"}
    for state in list(seats)[:33]:
        yield from (f"{DAY.year}-senate-{state}", f"{DAY.year}-governor-{state}")
    for state, real in seats.items():
        yield from (f"{DAY.year}-house-{state}-{district}" for district in range(1, real + 1))
    for district in count(2):
        yield from (f"{DAY.year}-house-{state}-{district}" for state, real in seats.items() if district > real)


def _write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    made_up_election(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
