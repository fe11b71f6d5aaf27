"""Telling when two spellings name one person."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from model.data.names import fold, slug
from model.data.us.seat import Seat

_SUFFIXES = {"jr", "sr", "ii", "iii", "iv"}
_TERM = {"president": 4, "senate": 6, "house": 2, "governor": 4}  # years
_STEM = 3  # letters that a given name shares with its short form: Dan and Daniel


@cache
def name_words(name: str) -> tuple[str, ...]:
    words = [slug(word) for word in name.split() if fold(word)]
    return tuple(word for word in words if word not in _SUFFIXES) or tuple(words)


def surname(name: str) -> str:
    """The slug of a name's last word, ignoring Jr. and the like."""
    return name_words(name)[-1] if name_words(name) else ""


def _family(name: str) -> str:
    """A double-barrelled name goes by its first half, which is often all that an earlier source has."""
    return fold(surname(name).partition("-")[0])


def _given(name: str) -> set[str]:
    return {fold(word)[:_STEM] for word in name_words(name)[:-1] if len(word) > 1}


def answers_to(name: str, stated: str) -> bool:
    """Whether `stated`, a surname or a fuller name, can mean the person called `name`."""
    return _family(name) == _family(stated) and (not _given(stated) or bool(_given(name) & _given(stated)))


class Candidacy(NamedTuple):
    person: str
    name: str
    party: str
    seat: Seat
    won: bool


class People:
    """Everyone who has stood, for finding the id of someone whom a source only names."""

    def __init__(self) -> None:
        self._stood: dict[tuple[str, str], list[Candidacy]] = defaultdict(list)

    def add(self, candidacy: Candidacy) -> None:
        self._stood[_place(candidacy.seat), _family(candidacy.name)].append(candidacy)

    def find(self, name: str, party: str, seat: Seat, nicknames: bool = False) -> Candidacy | None:
        """The nearest candidacy of this person in the same state.

        With `nicknames`, Bill may be William if he won the same seat for the same party within one term of this race.
        """
        namesakes = self._stood.get((_place(seat), _family(name)), [])
        matches = [other for other in namesakes if _given(name) & _given(other.name) or name == other.name]
        if not matches and nicknames:
            matches = [
                other
                for other in namesakes
                if other.won and other.party == party and other.seat[1:] == seat[1:]
                if abs(other.seat.year - seat.year) <= _TERM[seat.office]
            ]
        return min(
            matches,
            key=lambda other: (
                other.party != party,
                other.seat.office != seat.office,
                abs(other.seat.year - seat.year),
            ),
            default=None,
        )


def new_person(name: str, seat: Seat) -> str:
    return f"{_place(seat).lower()}-{slug(name)}"


def _place(seat: Seat) -> str:
    return "US" if seat.office == "president" else seat.state
