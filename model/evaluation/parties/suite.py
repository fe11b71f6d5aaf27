"""The past of a country that votes for parties: its results and, for Sweden, a published poll average."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

import pandas as pd

from model.config import Config
from model.data.parties.election import PartyElection
from model.data.parties.gather import gather, results
from model.data.sources import Sources
from model.evaluation.comparison import PUBLISHED
from model.evaluation.parties.baseline import Average
from model.evaluation.parties.consensus import History, NoChange, Symmetric, read_series
from model.evaluation.parties.models import QUICK, Opinion
from model.evaluation.parties.references import report
from model.evaluation.protocol import Case, ForecastContext, ForecastModel, Report, Results, SkippedCase
from model.parties.variants import VARIANTS

RESULT_HORIZONS = (7, 28, 56, 182)
CONSENSUS_HORIZONS = (7, 14, 28, 56, 84, 112)


@dataclass(frozen=True)
class PartySuite:
    country: str
    config: Config
    years: tuple[int, ...]  # of the elections that are scored
    defaults: tuple[str, ...]
    consensus: str | None = None  # the id of a source
    consensus_parties: tuple[str, ...] = ()
    holdout: tuple[int, ...] = ()

    @property
    def horizons(self) -> list[int]:
        return sorted({*RESULT_HORIZONS, *(CONSENSUS_HORIZONS if self.consensus else ())})

    def models(self) -> dict[str, ForecastModel]:
        own = [Opinion(name + route) for route in ("", QUICK) for name in (PUBLISHED, *VARIANTS)]
        models: list[ForecastModel] = [*own, Average()]
        if self.consensus:
            models += [NoChange(), Symmetric()]
        return {model.model_id: model for model in models}

    def default_models(self) -> Sequence[str]:
        return self.defaults

    def cases(self, horizons: Sequence[int]) -> list[Case]:
        """By default each target has its own horizons. Any others are replayed against both."""
        elections = load_elections(self.country, self.config)
        usual = list(horizons) == self.horizons
        cases = [
            Case(election.date.year, election.id, election.date - timedelta(days=days), days)
            for election in elections
            if election.date.year in self.years
            for days in (RESULT_HORIZONS if usual else horizons)
        ]
        for origin in self._history.series.index.date if self._history else ():
            coming = next((each for each in elections if each.date >= origin), None)
            cases += [
                Case(coming.date.year, coming.id, origin, days, "consensus")
                for days in (CONSENSUS_HORIZONS if usual else horizons)
                if coming
            ]
        return cases

    def context(self, case: Case) -> ForecastContext:
        if case.target == "consensus" and self._history:
            known = History(self._history.series[: pd.Timestamp(case.origin_date)], self._history.sources)
            return ForecastContext(case.origin_date, known, list(self.consensus_parties), self.config, case.target)
        evidence = gather(self._election(case), case.origin_date, Sources(self.config))
        return ForecastContext(case.origin_date, evidence, evidence.parties, self.config)

    def actual(self, case: Case) -> pd.DataFrame:
        if case.target == "consensus" and self._history:
            if (day := pd.Timestamp(case.target_date)) not in self._history.series.index:
                raise SkippedCase("the consensus has no value on exactly the target date")
            shares = self._history.series.loc[day]
        elif (table := results(self._election(case), Sources(self.config))) is not None:
            shares = table["share"]
        else:
            raise SkippedCase("the result is not in the configuration")
        return pd.DataFrame({"party": shares.index, "actual": shares.to_numpy()}, index=list(shares.index))

    def joint(self, samples: pd.DataFrame, actual: pd.DataFrame) -> dict[str, float]:
        return {}

    def report(self, results: Results) -> Report:
        return report(
            self.country, results, [name for name, each in self.models().items() if isinstance(each, Opinion)]
        )

    def _election(self, case: Case) -> PartyElection:
        return self.config.load(f"elections/{case.election}.yml", PartyElection)

    @cached_property
    def _history(self) -> History | None:
        sources = Sources(self.config)
        if not (self.consensus and sources.available(self.consensus)):
            return None
        file = sources.open(self.consensus)
        return History(read_series(file.path, self.consensus_parties), [file.record])


def load_elections(country: str, config: Config) -> list[PartyElection]:
    """Oldest first."""
    found = [config.load(name, PartyElection) for name in config.names(f"elections/{country}-[0-9][0-9][0-9][0-9].yml")]
    return sorted(found, key=lambda election: election.date)


def suite(country: str, config: Config) -> PartySuite:
    if country == "nz":
        return PartySuite(country, config, (2017, 2020, 2023), (PUBLISHED, *VARIANTS, "average"))
    defaults = (PUBLISHED, "scaled", "revert", "pull", "average", "no_change", "symmetric")
    parties = ("M", "L", "C", "KD", "S", "V", "MP", "SD")
    return PartySuite(country, config, (2010, 2014, 2018, 2022), defaults, "se-consensus", parties)
