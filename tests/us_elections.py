"""The packaged US elections, each read once for all the tests."""

import datetime
from functools import cache

from model.config import Config
from model.data.sources import Sources
from model.data.us import facts
from model.data.us.election import RaceElection


@cache
def election(name):
    return Config().load(f"elections/{name if isinstance(name, str) else f'us-{name}'}.yml", RaceElection)


@cache
def sources():
    return Sources(Config())


@cache
def ballot(name, as_of=None):
    return facts.ballot(election(name), as_of or election(name).date - datetime.timedelta(1), sources())


@cache
def past(name):
    return facts.past(election(name), election(name).date, sources())


@cache
def results(name):
    return facts.results(election(name), sources())


def field(table, race):
    """A race's candidates, by key."""
    return table.candidates[table.candidates.race == race].set_index("candidate")
