"""Seats in simulated party-vote elections, under whichever rule the election has."""

import numpy as np
import pandas as pd

from model.data.parties.election import OTHER, PartyElection, Tally
from model.data.parties.evidence import PartyEvidence
from model.data.parties.rules import MixedMemberRule, RiksdagRule
from model.errors import InputError
from model.seats.mixed_member import INDEPENDENT, PARTY, electorate_winners, mixed_member
from model.seats.proportional import Floats, Ints, national_list
from model.seats.riksdag import riksdag, spread

# Simulated Riksdag elections handled at once, which keeps the arrays in the processor's cache.
BATCH = 1000


def allocate(evidence: PartyEvidence, shares: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """A row of seats for each row of `shares`, which has a column in percent per tracked party.

    The columns are `seats_<party>` and `size`, the whole chamber's. New Zealand's rule adds `seats_independent`,
    `electorates_<party>` and `electorate:<name>`, the winner as in `model.seats.mixed_member`. Sweden's adds
    `constituency:<name>:<party>` where the last election's pattern is known.
    """
    parties, rule = evidence.parties, evidence.election.seats
    votes = shares[parties].to_numpy(dtype=float)
    detail: dict[str, Ints] = {}
    if isinstance(rule, MixedMemberRule):
        seats, detail = _mixed_member(votes, parties, rule, rng)
    elif isinstance(rule, RiksdagRule) and (pattern := last_pattern(evidence.election)):
        seats, detail = _riksdag(votes, parties, rule, pattern)
    else:
        seats = national_list(votes, rule)
    totals = {f"seats_{party}": seats[:, k] for k, party in enumerate(parties)}
    size = seats.sum(axis=1) + detail.get("seats_independent", 0)
    return pd.DataFrame({**totals, "size": size, **detail}, index=shares.index).astype(np.int16)


def last_pattern(election: PartyElection) -> dict[str, Tally]:
    """The last election's result in each of this one's constituencies, or nothing if we do not hold it."""
    if not (isinstance(election.seats, RiksdagRule) and election.results):
        return {}
    last = max(election.results)
    known = election.results[last].constituencies
    if not known:
        return {}
    if missing := [name for name in election.seats.fixed_seats if name not in known]:
        raise InputError(
            f"{election.id}: seats.fixed_seats names {missing[0]}, which the result of {last} does not. "
            "Spell it the same way in both."
        )
    return {name: known[name] for name in election.seats.fixed_seats}


def _mixed_member(
    shares: Floats, parties: list[str], rule: MixedMemberRule, rng: np.random.Generator
) -> tuple[Ints, dict[str, Ints]]:
    electorates = np.zeros(shares.shape, dtype=np.int64)
    independents = np.zeros(len(shares), dtype=np.int64)
    detail = {}
    for party, odds in rule.electorates.items():
        k = parties.index(party)
        winners = electorate_winners(shares[:, k], odds, rule.shared_shift, rng)
        electorates[:, k] = detail[f"electorates_{party}"] = (winners == PARTY).sum(axis=1)
        independents += (winners == INDEPENDENT).sum(axis=1)
        detail |= {f"electorate:{name}": winners[:, e] for e, name in enumerate(odds.seats)}
    return mixed_member(shares, electorates, independents, rule), {"seats_independent": independents, **detail}


def _riksdag(
    shares: Floats, parties: list[str], rule: RiksdagRule, last: dict[str, Tally]
) -> tuple[Ints, dict[str, Ints]]:
    counted = pd.DataFrame([tally.votes for tally in last.values()]).fillna(0)
    pattern = counted.reindex(columns=parties, fill_value=0)
    pattern[OTHER] = counted.drop(columns=parties, errors="ignore").sum(axis=1)
    whole = np.column_stack([shares, np.maximum(100 - shares.sum(axis=1), 0)])
    batches = np.array_split(whole, 1 + len(whole) // BATCH)
    seats = np.concatenate([riksdag(spread(batch, pattern.to_numpy(dtype=float)), rule) for batch in batches])
    detail = {
        f"constituency:{name}:{party}": seats[:, c, k] for c, name in enumerate(last) for k, party in enumerate(parties)
    }
    return seats.sum(axis=1), detail
