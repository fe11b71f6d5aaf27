"""What a run records about itself."""

from datetime import date

from model.config import Record


class SourceRecord(Record):
    """One file that a run read."""

    id: str
    publisher: str
    url: str
    licence: str
    sha256: str
    republish: bool
    polls: int | None = None  # how many general-election polls a live feed held


class Diagnostics(Record):
    """The worst figure over every sampled parameter."""

    max_rhat: float
    min_ess_bulk: float
    min_ess_tail: float
    divergences: int
    worst_parameter: str
    parameters: int
    chains: int
    draws: int


class Run(Record):
    election: str
    as_of: date
    seed: int
    version: str
    config_hash: str
    sources: list[SourceRecord]
