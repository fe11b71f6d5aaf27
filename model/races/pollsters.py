"""What a poll owes to who took it and how: lean, method, sponsor, shared respondents and noise."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from model.races.constants import Constants, PollsterRecord, nearest
from model.races.terms import Term, indicator

# A firm's say in what "the average pollster" means grows with its polls up to this many, so none can buy more.
VOLUME_CAP = 10
MODES = ("phone", "automated", "online", "mixed")
NOISE_GROUPS = ("all", *MODES, "partisan", "transparent")
GAP_DAYS = 100  # the likely-voter gap changes in a straight line, and that change is stated per this many days
LONGEST_GAP_CHANGE = 200  # days


def _normal(name: str, rows: np.ndarray, matrix: np.ndarray, columns: pd.DataFrame, constants: Constants) -> Term:
    scales = np.array([nearest(constants.scales, key) for key in columns["key"]]) * columns.get("part", 1.0)
    doubt = constants.scale_doubts.get(name, 0.0)
    return Term(name, rows, matrix, np.asarray(scales, float), columns, np.full(len(columns), np.inf), doubt)


def volumes(readings: pd.DataFrame) -> pd.Series:
    """Each poll's weight in the average pollster, summing to one. Partisan polls have none, unless all are."""
    counts = readings["fresh"] * ((readings["sponsored"] == 0) | (readings["sponsored"] != 0).all())
    weights = counts * (VOLUME_CAP / counts.groupby(readings["family"]).transform("sum")).clip(upper=1)
    return weights / weights.sum()


def _record(constants: Constants, name: str) -> PollsterRecord:
    return constants.pollsters.get(name, PollsterRecord())


def leans(readings: pd.DataFrame, partisan: np.ndarray, constants: Constants) -> Term:
    """One per family and method. The matrix's last row, of zeros, is for races that are not left against right."""
    codes, segments = pd.factorize(readings["segment"], sort=True)
    records = [_record(constants, segment) for segment in segments]
    columns = pd.DataFrame(
        {
            "key": "poll:lean",
            "segment": segments,
            "usual": np.array([record.lean for record in records]),
            "part": np.sqrt([1 - record.lean_known for record in records]),
        }
    )
    centred = np.eye(len(segments)) - np.bincount(codes, volumes(readings), len(segments))
    matrix = np.vstack([centred, np.zeros(len(segments))])
    return _normal("lean", np.where(partisan, codes, len(segments)), matrix, columns, constants)


def methods(readings: pd.DataFrame, partisan: np.ndarray, constants: Constants) -> Term:
    """Mode, against the average pollster's; population, against likely voters; and sponsor, against none."""
    modes = pd.DataFrame({f"mode:{mode}": readings["mode"] == mode for mode in MODES}).astype(float)
    early = (readings["days"].clip(upper=LONGEST_GAP_CHANGE) / GAP_DAYS).round(1)
    design = (modes - volumes(readings) @ modes).assign(
        **{
            "population:rv": readings["population"] == "rv",
            "population:adults": readings["population"] == "adults",
            "population:change": readings["population"].isin(["rv", "adults"]) * early,
            "sponsor:partisan": readings["sponsored"],
        }
    )
    matrix, rows = np.unique(design.to_numpy(float) * partisan[:, None], axis=0, return_inverse=True)
    columns = pd.DataFrame({"effect": design.columns, "key": "poll:" + design.columns.str.split(":").str[0]})
    columns["usual"] = columns["effect"].map(constants.effects).astype(float).fillna(0.0)
    return _normal("method", rows, matrix, columns, constants)


def _repeated(groups: pd.Series) -> tuple[np.ndarray, int]:
    """Codes of the groups that have several members, and -1 for polls that stand alone."""
    codes, names = pd.factorize(groups.where(groups.duplicated(keep=False)), sort=True)
    return codes, len(names)


def _shared(name: str, groups: pd.Series, weights: np.ndarray, constants: Constants) -> tuple[Term, np.ndarray]:
    """An error that a group of polls shares, and the variance that it adds instead to each poll that stands alone."""
    codes, count = _repeated(groups)
    columns = pd.DataFrame({"key": [f"poll:{name}"] * count}, dtype=str)
    term = _normal(name, np.arange(len(codes)), indicator(codes, count, weights), columns, constants)
    return term, (codes < 0) * (weights * nearest(constants.scales, f"poll:{name}")) ** 2


def repeats(readings: pd.DataFrame, constants: Constants) -> tuple[Term, np.ndarray]:
    """A firm makes the same mistake each time it returns to a race."""
    return _shared("repeat", readings["family"] + " " + readings["race"], np.ones(len(readings)), constants)


def samples(readings: pd.DataFrame, partisan: np.ndarray, constants: Constants) -> tuple[Term, np.ndarray]:
    """One survey's questions about different races have the same respondents."""
    groups = readings["sample"].astype(str).where(partisan, readings.index.to_series())
    return _shared("sample", groups, np.sqrt(readings["sampling"].to_numpy()), constants)


@dataclass(frozen=True)
class NoisePrior:
    """A poll's variance is `design_effect · sampling + noise² + extra`, and log noise is normal by family.

    A tracker's overlapping releases resemble each other too much to tell of its noise. They are not `telling`: all of
    their variance is in `extra`, at its usual size over the part of the sample that is fresh.
    """

    family: np.ndarray  # of each poll
    families: pd.Index
    groups: pd.DataFrame  # family by noise group
    mean: np.ndarray
    spread: np.ndarray
    sampling: np.ndarray
    extra: np.ndarray
    telling: np.ndarray

    def variance(self, design_effect: Any, noise: Any) -> Any:
        """Of each poll, given its own family's noise, in NumPy or JAX."""
        return (design_effect * self.sampling + noise**2) * self.telling + self.extra


def noise_prior(readings: pd.DataFrame, extra: np.ndarray, constants: Constants) -> NoisePrior:
    codes, families = pd.factorize(readings["family"], sort=True)
    traits = {
        "all": 1.0,
        **{mode: readings["mode"] == mode for mode in MODES},
        "partisan": readings["sponsored"] != 0,
        "transparent": readings["transparent"].eq(True),
    }
    groups = pd.DataFrame(traits, index=readings.index).astype(float).groupby(codes).mean().set_axis(families)
    records = [_record(constants, family) for family in families]
    mean = groups.to_numpy() @ [constants.noise.groups[group] for group in NOISE_GROUPS] + [r.noise for r in records]
    spread = constants.noise.spread * np.sqrt([1 - record.noise_known for record in records])
    sampling, fresh = (readings[column].to_numpy(float) for column in ("sampling", "fresh"))
    usual = (constants.noise.design_effect * sampling + np.exp(2 * mean)[codes]) / fresh
    return NoisePrior(codes, families, groups, mean, spread, sampling, extra + (fresh < 1) * usual, fresh == 1)
