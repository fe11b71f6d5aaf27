"""What pollsters' pages share, whatever the kind of election."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from site_builder.charts import kinds
from site_builder.pages.desk import ElectionDesk
from site_builder.pages.spans import Span
from site_builder.provenance import Traced
from site_builder.render import Figure

RANGE = 90  # percent


@dataclass(frozen=True)
class Firm:
    desk: ElectionDesk
    slug: str
    name: str

    @property
    def path(self) -> str:
        return f"{self.desk.folder}pollsters/{self.slug}/"

    @property
    def fitted(self) -> bool:
        return f"noise:{self.slug}" in self.desk.forecast.pollsters

    def polls(self, **where: str) -> Traced:
        n = self.desk.numbers
        used = n.count("polls", slug=self.slug, **where)
        if self.desk.rows("withheld", "slug", self.slug):
            used += n.count("withheld", slug=self.slug, **where)
        return n.trace(used, f"Polls by {self.name}", "count", "polls")

    def write_page(self, description: str, **context: Any) -> None:
        self.desk.page(
            self.path,
            "pollster.html",
            title=self.name,
            description=description,
            crumbs=[("Pollsters", f"{self.desk.folder}pollsters/")],
            pollster=self,
            **context,
        )


def busiest_first(desk: ElectionDesk) -> list[Any]:
    """The rows of the published table of pollsters."""
    return sorted(desk.edition.tables["pollsters"].itertuples(), key=lambda row: (-row.polls, row.slug))


def interval_chart(
    desk: ElectionDesk, path: str, title: str, rows: Sequence[tuple[str, Span, str]], **style: Any
) -> Figure:
    """Each row is a label, its estimate and a colour."""
    values = [(label, *(end.value for end in ends), colour) for label, ends, colour in rows]
    table = pd.DataFrame(values, columns=["label", "low", "middle", "high", "colour"])
    return desk.site.chart(path, title, kinds.intervals, table, height=48 + 22 * len(rows), **style)
