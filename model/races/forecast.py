"""The forecast of an election of candidate races, as data."""

from dataclasses import dataclass

import pandas as pd

from model.data.us.evidence import RaceEvidence
from model.run import Diagnostics
from model.seats.outcomes import Outcomes


@dataclass(frozen=True)
class RaceForecast:
    """Leans, trends, steps and influences are in points of the lead: the left side minus the right.

    - `pollsters`: draws, with columns `lean:<slug>` and `noise:<slug>`
    - `parameters`: draws of the model's named quantities, such as `lean_spread` or `mode:online`
    - `trend`: `race`, `date`, `p05`, `p25`, `p50`, `p75`, `p95`, for each polled race and national series, up to the
      as-of date, where it meets the nowcast
    - `polls`: indexed by `poll`: `raw`, then the adjustments `undecided`, `lean`, `mode`, `population`, `sponsor`,
      which added to `raw` give `adjusted`; `weight`, its share among its race's polls; and `influence`, the change in
      its race's forecast lead if the poll were left out
    - `budget`: `race`, `term`, `label`, `variance` in squared points. A race's terms sum to the variance of its
      forecast lead, and all but `drift` to that of its nowcast.
    - `steps`: `race`, `step`, `label`, `points`, in order. The first is a level and the others are changes; they sum to
      the mean forecast lead.
    - `figures`: indexed by `key`: `label`, `value`, `unit`, and `origin` (`calibrated`, `configured` or `computed`)
    """

    evidence: RaceEvidence
    diagnostics: Diagnostics | None  # None where the scales were held fixed and no chain ran
    forecast: Outcomes
    nowcast: Outcomes
    pollsters: pd.DataFrame
    parameters: pd.DataFrame
    trend: pd.DataFrame
    polls: pd.DataFrame
    budget: pd.DataFrame
    steps: pd.DataFrame
    figures: pd.DataFrame
