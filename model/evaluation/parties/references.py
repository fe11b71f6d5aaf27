"""Our scores beside our targets, and beside those that two other systems have published for the same cases."""

from collections.abc import Iterator, Sequence

import pandas as pd

from model.evaluation.comparison import PUBLISHED
from model.evaluation.protocol import Report, Results

NZ_PEER = "ariedotcodotnz/nz-poll-of-polls"
NZ_CASES = {(year, days) for year in (2017, 2020, 2023) for days in (7, 28, 56, 182)}
# CRPS, mean error of the predictive mean, and coverage of 90% intervals, by our name for the model.
NZ_SCORES = {
    PUBLISHED: (1.602, 2.289, 0.87),
    "gauss": (1.579, 2.274, 0.89),
    "heavy": (1.600, 2.280, 0.86),
    "base": (1.898, 2.600, 0.82),
    "legacy": (1.970, 2.475, 0.55),
}
NZ_REQUIRED, NZ_GOAL, NZ_COVERAGE = 1.52, 1.35, (0.85, 0.95)

SE_PEER = "edvinli/election-simulator"
SE_CYCLES = {2018, 2022, 2026}
SE_CRPS = {
    "no_change": {7: 0.099, 14: 0.134, 28: 0.228, 56: 0.434, 84: 0.614, 112: 0.758},
    "symmetric": {7: 0.070, 14: 0.124, 28: 0.226, 56: 0.406, 84: 0.551, 112: 0.664},
}
SE_REQUIRED = 0.9  # of the plain average's CRPS
HINDSIGHT = "Hindsight-assisted: it starts from a series that appears to be smoothed after the fact."

Row = tuple[str, str, float, float, int, str]


def report(country: str, results: Results, variants: Sequence[str]) -> Report:
    if results.scores.empty:
        return Report({}, variants=variants)
    cases = by_case(results.scores)
    against_results, against_consensus = (cases[cases["target"] == target] for target in ("result", "consensus"))
    rows = [*_average(country, against_results), *_sweden(against_consensus)]
    if country == "nz":
        rows = [*_new_zealand(against_results), *rows]
    means = against_results.groupby("model", sort=False)[["crps", "mae", "coverage_90"]].mean().reset_index()
    references = pd.DataFrame(rows, columns=["reference", "measure", "ours", "theirs", "forecasts", "note"])
    notes = [f"{row[1]}: {row[2]:.3f}, against {row[3]:.3f} for {row[0]}. {row[5]}".strip() for row in rows]
    return Report({"references": references, "by_model": means}, notes, variants=variants)


def by_case(scores: pd.DataFrame) -> pd.DataFrame:
    """Means over parties, so that each case counts equally however many it has."""
    scores = scores.assign(miss=(scores["predictive_mean"] - scores["actual"]).abs())
    cases = scores.groupby(["model", "target", "cycle", "origin_date", "horizon_days"], sort=False)
    return cases.agg(
        crps=("crps", "mean"),
        mae=("miss", "mean"),
        coverage_90=("interval90_contains_actual", "mean"),
        forecasts=("crps", "size"),
    ).reset_index()


def _new_zealand(cases: pd.DataFrame) -> Iterator[Row]:
    for model, (crps, mae, coverage) in NZ_SCORES.items():
        ours = cases[cases["model"] == model]
        if set(zip(ours["cycle"], ours["horizon_days"], strict=True)) != NZ_CASES:
            continue
        score, held, count = ours["crps"].mean(), ours["coverage_90"].mean(), ours["forecasts"].sum()
        if model != PUBLISHED:
            yield NZ_PEER, f"CRPS of {model}", score, crps, count, ""
            continue
        low, high = NZ_COVERAGE
        targets = f"{_verdict(f'at most {NZ_REQUIRED}', score <= NZ_REQUIRED)} The goal is {NZ_GOAL}."
        yield NZ_PEER, "CRPS", score, crps, count, targets
        yield NZ_PEER, "Mean error", ours["mae"].mean(), mae, count, ""
        yield NZ_PEER, "Inside 90% interval", held, coverage, count, _verdict(f"{low} to {high}", low <= held <= high)


def _average(country: str, cases: pd.DataFrame) -> Iterator[Row]:
    ours, theirs = (cases[cases["model"] == model] for model in (PUBLISHED, "average"))
    both = ours.merge(theirs, on=["origin_date", "horizon_days"], suffixes=("", "_theirs"))
    if len(both):
        score, plain = both["crps"].mean(), both["crps_theirs"].mean()
        note = _verdict(f"{1 - SE_REQUIRED:.0%} lower", score <= SE_REQUIRED * plain) if country == "se" else ""
        yield "a recency-weighted poll average", "CRPS", score, plain, both["forecasts"].sum(), note


def _sweden(cases: pd.DataFrame) -> Iterator[Row]:
    for (model, days), ours in cases.groupby(["model", "horizon_days"]):
        if days in SE_CRPS.get(model, {}) and set(ours["cycle"]) == SE_CYCLES:
            measure = f"CRPS of {model}, {days} days before the consensus"
            yield SE_PEER, measure, ours["crps"].mean(), SE_CRPS[model][days], ours["forecasts"].sum(), HINDSIGHT


def _verdict(target: str, met: bool) -> str:
    return f"The target, {target}, is {'met' if met else 'missed'}."
