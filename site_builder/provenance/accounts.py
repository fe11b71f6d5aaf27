"""A recipe in plain words."""

from typing import Any

from site_builder.provenance.recipe import Steps

LONGEST_SUM = 6  # terms that are spelt out

PHRASES = {
    "-": "{} minus {}",
    "*": "{} times {}",
    "/": "{} divided by {}",
    "=": "{} is {}",
    ">": "{} is above {}",
    ">=": "{} is at least {}",
    "<": "{} is below {}",
    "<=": "{} is at most {}",
    "and": "{} and {}",
    "or": "{} or {}",
    "not": "it is not the case that {}",
    "abs": "the size of {}",
    "sqrt": "the square root of {}",
    "given": "{}, counting only the simulations in which {}",
    "size": "the number of simulations of {}",
    "chance": "the share of simulations in which {}",
    "mean": "the average, over all simulations, of {}",
    "variance": "the variance, over all simulations, of {}",
    "correlation": "the correlation, over all simulations, of {} with {}",
}
COMPOUND = {"+", "-", "*", "/", "and", "or"}
OPENINGS = {
    "observed": "As its source reports it",
    "calibrated": "Fitted to earlier elections, under the key {key}",
    "configured": "Set in the configuration, under the key {key}",
}


def account(steps: Steps, kind: str, key: str) -> str:
    if kind == "withheld":
        return "Its source does not allow its rows to be republished. The address, hash and line find the original."
    opening = OPENINGS.get(kind, "").format(key=key)
    if steps[0] == "constant":
        return f"{opening}."
    words = _words(steps)
    return f"{opening}: {words}." if opening else f"{words[0].upper()}{words[1:]}."


def _words(steps: Any) -> str:
    match steps:
        case ("draws", _, column):
            return f"“{column}”"
        case ("cell", file, column, where):
            return f"the column “{column}” of {_name(file)}{_where('in the row', where)}"
        case ("total", file, column, where):
            return f"the sum of the column “{column}” of {_name(file)}{_where('over the rows', where)}"
        case ("count", file, where):
            return f"the number of rows in {_name(file)}{_where('', where)}"
        case ("field", file, *keys):
            return f"the field “{'.'.join(map(str, keys))}” of {_name(file)}"
        case ("constant", value):
            return _words(value)
        case ("withheld", *_):
            return "a figure that may not be republished"
        case ("quantile", draws, 0.5):
            return f"the middle value, over all simulations, of {_part(draws)}"
        case ("quantile", draws, level):
            return f"the value that {_part(draws)} falls below in {100 * level:g}% of simulations"
        case ("+", *terms) if len(terms) > LONGEST_SUM:
            return f"the sum of {len(terms)} terms, from {_part(terms[0])} to {_part(terms[-1])}"
        case ("+", *terms):
            return " plus ".join(map(_part, terms))
        case (operation, *arguments):
            return PHRASES[operation].format(*map(_part if operation in COMPOUND else _words, arguments))
    return f"{steps:g}" if isinstance(steps, float) else str(steps)


def _part(steps: Any) -> str:
    return f"({_words(steps)})" if isinstance(steps, tuple) and steps[0] in COMPOUND else _words(steps)


def _name(file: str) -> str:
    return file.rpartition("/")[2]


def _where(rows: str, where: tuple[tuple[str, str], ...]) -> str:
    conditions = " and ".join(f"{key} is “{value}”" for key, value in where)
    return f"{', ' + rows if rows else ''} where {conditions}" if where else ""
