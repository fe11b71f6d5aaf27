"""Numbers, dates and links as people type them. Each parser takes text and gives NaN or NaT for what it cannot read."""

import datetime
import math
import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, Literal

import numpy as np
import pandas as pd
from dateutil import parser

DateOrder = Literal["day-first", "month-first"]

FIRST_YEAR, LAST_YEAR = 1900, 2199
_BLANKS = ["", "-", "--", "–", "—", ".", "?", "na", "n/a", "n.a.", "#n/a", "nan", "null", "none", "unknown"]
_PLAIN = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?", re.I)
_GROUPED = re.compile(r"[1-9]\d{0,2}(?P<mark>[,. '’])\d{3}((?P=mark)\d{3})*(?P<decimals>(?!(?P=mark))[.,]\d+)?")
_TIME = r"(?:(?:T|,? +)\d{1,2}[:.]\d\d.*)?"
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/. ] ?(\d\d?)[-/. ] ?(\d\d?)\.?|(\d\d)(\d\d))" + _TIME)
_YEAR_LAST = re.compile(r"(\d\d?)[-/. ] ?(\d\d?)[-/. ] ?(\d{4}|\d\d)" + _TIME)
_SERIAL = re.compile(r"([3-6]\d{4})([.,]\d+)?")  # a spreadsheet's count of days, from 1982 to 2091
_FORMULA = re.compile(r"'*(\s*[=+\-@＝＋－＠]|[\t\r\n])")
_SERIAL_ZERO = datetime.date(1899, 12, 30)


class _Months(parser.parserinfo):
    """English and Swedish."""

    _swedish = "januari februari mars april maj juni juli augusti september oktober november december"
    MONTHS: list[Any] = [
        (*english, swedish, swedish[:3])
        for english, swedish in zip(parser.parserinfo.MONTHS, _swedish.split(), strict=True)
    ]


_WORDED = parser.parser(_Months())


def each(cells: pd.Series, parse: Callable[[Any], Any], dtype: Any = "str") -> pd.Series:
    """Apply a function once to each distinct value."""
    codes, distinct = pd.factorize(cells, use_na_sentinel=False)
    parsed = pd.Series([parse(value) for value in distinct.tolist()], dtype=dtype)
    return parsed.take(codes).set_axis(cells.index)


def blank(cells: pd.Series) -> pd.Series:
    """Whether a cell that should hold a number or a date says that there is none. Not for text: `None` is a name."""
    return cells.str.lower().isin(_BLANKS)


def numbers(cells: pd.Series) -> pd.Series:
    """Shares and other small numbers, in which a comma can only be a decimal one: `44`, `44.5 %`, `44,5`."""
    return each(cells, _number, float)


def counts(cells: pd.Series) -> pd.Series:
    """Counts, in which a mark before three digits groups thousands: `1002`, `1,002`, `1.002`, `1 002`, `1002.0`."""
    return each(cells, _count, float)


def dates(cells: pd.Series, order: DateOrder | None = None) -> pd.Series:
    """Days, without their time. `order` settles 03/04/2024, which is otherwise unreadable."""
    return each(cells, lambda text: _date(_plain(text), order), "datetime64[us]")


def date_orders(cells: Iterable[str]) -> dict[DateOrder, str]:
    """Each order of day and month that some date can only be in, with the first such date."""
    shown: dict[DateOrder, str] = {}
    for text in cells:
        if _YEAR_LAST.fullmatch(plain := _plain(text)):
            day_first, month_first = _date(plain, "day-first"), _date(plain, "month-first")
            if (day_first is None) != (month_first is None):
                shown.setdefault("day-first" if day_first else "month-first", text)
    return shown


def needs_order(text: str) -> bool:
    return all(_date(_plain(text), order) for order in ("day-first", "month-first")) and not _date(_plain(text), None)


def links(cells: pd.Series) -> pd.Series:
    """Links that are http or https; any other is dropped."""
    safe = re.compile(r"""https?://[^\s<>"\\/\x00-\x1f\x7f][^\s<>"\\\x00-\x1f\x7f]*""", re.I)
    return each(cells, lambda text: text if safe.fullmatch(text) else "")


def words(cells: pd.Series) -> pd.Series:
    """Names, with single spaces, composed accents and no control or invisible characters."""

    def tidy(text: str) -> str:
        spaced = " ".join(unicodedata.normalize("NFC", text).replace("’", "'").split())
        return " ".join("".join(filter(str.isprintable, spaced)).split())

    return each(cells, tidy)


def inert(text: str) -> str:
    """Text for a CSV cell, which a spreadsheet will show and not run as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    """The reverse of `inert`."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text[1:]) else text


def _plain(text: str) -> str:
    """Without the wrapping that keeps a spreadsheet from reading a cell, or typographic forms of digits and dashes."""
    text = unicodedata.normalize("NFKC", text[:100]).strip("'=\" \u200b\u200e\u200f\ufeff")
    return re.sub("[\u2010-\u2015\u2212]", "-", text)


def _number(text: str) -> float:
    text = _plain(text).removesuffix("%").strip().replace(",", ".")
    return float(text) if _PLAIN.fullmatch(text) else math.nan


def _count(text: str) -> float:
    text = re.sub(r"^(n ?= ?|~ ?)", "", _plain(text), flags=re.I)
    if grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped["mark"], "")
    return np.nan if "%" in text else _number(text)


def _date(text: str, order: DateOrder | None) -> datetime.date | None:
    day = None
    with suppress(ValueError, OverflowError):
        if found := _YEAR_FIRST.fullmatch(text):
            day = datetime.date(*(int(part) for part in found.groups() if part))
        elif found := _YEAR_LAST.fullmatch(text):
            first, second, year = map(int, found.groups())
            if len(found[3]) == 2:
                year += 2000 if year < 69 else 1900  # the POSIX rule
            if order or first == second:
                day = datetime.date(year, *((second, first) if order == "day-first" else (first, second)))
        elif found := _SERIAL.fullmatch(text):
            day = _SERIAL_ZERO + datetime.timedelta(int(found[1]))
        elif re.search(r"[^\W\d]{3}", text):
            # A part that the text lacks is taken from the default, so two defaults expose it.
            defaults = datetime.datetime(2000, 1, 1), datetime.datetime(2004, 3, 2)
            one, other = (_WORDED.parse(text, default, ignoretz=True).date() for default in defaults)
            day = one if one == other else None
    return day if day and FIRST_YEAR <= day.year <= LAST_YEAR else None
