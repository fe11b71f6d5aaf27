"""An estimate with its interval."""

from typing import Any, NamedTuple

from site_builder.provenance import Numbers, Recipe, Traced


class Span(NamedTuple):
    low: Traced
    middle: Traced
    high: Traced


def span(numbers: Numbers, draws: Recipe, percent: int, label: str, form: str, method: str, **style: Any) -> Span:
    """The median of some draws, and the ends of the central interval that holds `percent` of them."""
    end = f"one end of the {percent}% range"
    parts = (((100 - percent) / 200, end), (0.5, "the middle estimate"), ((100 + percent) / 200, end))
    return Span(*(numbers.trace(draws.quantile(at), f"{label}: {part}", form, method, **style) for at, part in parts))
