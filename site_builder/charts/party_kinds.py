"""Kinds of chart for shares of a party vote. Each docstring names the data that the kind reads."""

import altair as alt

from site_builder.charts.theme import date_axis, own_colour
from site_builder.render.palette import Palette


def _rows(name: str = "rows") -> alt.Chart:
    return alt.Chart(alt.NamedData(name))


def _share(field: str) -> alt.Y:
    axis = alt.Axis(labelExpr="datum.label + '%'", tickCount=5, title=None)
    return alt.Y(f"{field}:Q", axis=axis, scale=alt.Scale(zero=False, nice=False, padding=8))


def shares(palette: Palette, width: int) -> alt.LayerChart:
    """All have a `colour`. `rows` and `ahead`: party, date, p05, p50, p95. `polls`: date, share, size.
    `results`: date, share. `names`: label, at. `lines`: label, at.
    """
    x, colour, party = date_axis("date", width, padding=6), own_colour(), alt.Detail("party:N")
    end = _rows("ahead").transform_filter("datum.last")
    line = _rows("lines").encode(y="at:Q")
    return alt.layer(
        _rows().mark_area(opacity=0.16).encode(x, _share("p05"), colour, party, y2="p95:Q"),
        _rows("ahead").mark_area(opacity=0.08).encode(x, colour, party, y="p05:Q", y2="p95:Q"),
        _rows("polls").mark_circle(opacity=0.45).encode(x, colour, alt.Size("size:Q", scale=None), y="share:Q"),
        line.mark_rule(color=palette["ink"], strokeDash=[2, 3]),
        _rows().mark_line(strokeWidth=2).encode(x, colour, party, y="p50:Q"),
        _rows("ahead").mark_line(strokeWidth=1.5, strokeDash=[4, 3]).encode(x, colour, party, y="p50:Q"),
        end.mark_circle(size=30, opacity=1).encode(x, colour, y="p50:Q"),
        _rows("results")
        .mark_point(shape="diamond", size=70, filled=True, opacity=1, stroke=palette["paper"], strokeWidth=1)
        .encode(x, colour, y="share:Q"),
        line.mark_text(align="left", dx=3, dy=-7, fontSize=11).encode(x=alt.value(0), text="label:N"),
        _rows("names")
        .mark_text(align="left", dx=3, fontSize=11, fontWeight="bold", limit=60)
        .encode(colour, x=alt.value("width"), y="at:Q", text="label:N"),
    )


def share_over_time(palette: Palette, width: int) -> alt.LayerChart:
    """`rows`: date, p05, p50, p95, colour, replay. A replay is a hollow point, and what was published a solid one."""
    rows, stroke = _rows().encode(date_axis("date", width, padding=8)), alt.Stroke("colour:N", scale=None)
    points = rows.transform_calculate(inside=f"datum.replay ? '{palette['paper']}' : datum.colour")
    return alt.layer(
        rows.mark_area(opacity=0.16).encode(_share("p05"), own_colour(), y2="p95:Q"),
        rows.mark_line(strokeWidth=2).encode(stroke, y="p50:Q"),
        points.mark_point(size=30, opacity=1).encode(stroke, alt.Fill("inside:N", scale=None), y="p50:Q"),
    )
