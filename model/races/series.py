"""What polls measure: the contested races, and national votes that are averages of them."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from model.data.us.evidence import RaceEvidence
from model.races.scale import from_share, to_share

NATIONAL = {"president": "president", "generic": "house"}  # a national series, and the office that it averages


@dataclass(frozen=True)
class Series:
    """`table` has the contested races, then the national series. `averages` is national series by race."""

    table: pd.DataFrame
    races: pd.DataFrame  # every race, contested or not, with its features and its state's traits
    averages: pd.DataFrame

    def extend(self, by_race: pd.DataFrame) -> np.ndarray:
        """Loadings of every series, from those of the races. Races that are not left against right get none."""
        values = by_race.astype(float).fillna(0.0)
        contested = self.table.index[~self.table["national"]]
        own = values.loc[contested].mul(self.table.loc[contested, "partisan"], axis=0)
        return np.vstack([own.to_numpy(float), self.averages.to_numpy() @ values.to_numpy()])

    def with_national(self, by_race: pd.Series, partisan: pd.Series) -> pd.Series:
        """Values of every series, from those of the races: a national one pools their `partisan` values."""
        pooled = from_share(self.averages.to_numpy() @ to_share(partisan.loc[self.races.index]))
        return pd.concat([by_race, pd.Series(pooled, self.averages.index)]).loc[self.table.index]


def series(evidence: RaceEvidence, features: pd.DataFrame) -> Series:
    races = evidence.ballot.races[["office", "state", "district", "contest", "turnout", "holder_known"]].join(features)
    races = races.join(evidence.states.drop(columns="name"), on="state")
    turnout = races["turnout"].fillna(races["turnout"].median()).fillna(1.0)
    averages, rows = {}, {}
    for name, office in NATIONAL.items():
        member = (races["office"] == office) & ((races["district"] == 0) | (office == "house"))
        if member.any():
            key = f"{evidence.election.date.year}-{name}-us"
            averages[key] = turnout * member / (turnout * member).sum()
            rows[key] = {"office": office, "kind": f"national-{name}", "partisan": True, "national": True, "lean": 0.0}
    contested = races[races["contest"] != "unopposed"].assign(national=False)
    table = pd.concat([contested, pd.DataFrame.from_dict(rows, orient="index")]) if rows else contested
    table = table.astype({"partisan": bool, "national": bool})
    return Series(table, races, pd.DataFrame(averages, index=races.index, dtype=float).T)
