import numpy as np
import pandas as pd
import pytest

from model.evaluation.us import cross_race, report, targets


def correlated(rng, rows, correlation, races=40):
    return np.sqrt(correlation) * rng.normal(size=(rows, 1)) + np.sqrt(1 - correlation) * rng.normal(size=(rows, races))


def verdicts(true, simulated, seed, cycles=10):
    rng = np.random.default_rng(seed)
    samples = pd.DataFrame(correlated(rng, 500, simulated))
    races = pd.DataFrame({"statewide": True, "two_party": True, "replaced": False}, index=samples.columns)
    rows = [
        {"cycle": cycle, "horizon_days": 1} | cross_race.statistics(samples, races.assign(actual=errors))
        for cycle, errors in enumerate(correlated(rng, cycles, true))
    ]
    return cross_race.verdicts(cross_race.by_cycle(pd.DataFrame(rows)))


def test_the_cross_race_gate_fails_independent_races_and_passes_a_true_model():
    assert all(cross_race.failures(verdicts(0.3, 0.0, seed)) for seed in range(10))
    assert sum(bool(cross_race.failures(verdicts(0.3, 0.3, seed))) for seed in range(20)) <= 3
    assert verdicts(0.3, 0.3, 0)["simulated"][0] == pytest.approx(0.3, abs=0.05)
    assert verdicts(0.3, 0.0, 0, cycles=2)["verdict"].tolist() == ["too few cycles"]


def test_targets_compare_the_same_polled_two_party_races():
    eve = pd.DataFrame(
        {
            "race": list("abcde"),
            "cycle": [2018, 2020, 2022, 2020, 2020],
            "polls": [1, 1, 1, 0, 1],
            "two_party": [True] * 4 + [False],
            "absolute_error": [1.0, 2, 6, 50, 50],
        }
    ).assign(statewide=True, actual=5.0, dem_won=True, brier=0.01)
    eve = eve.assign(**{f"interval{level}_contains_actual": eve["cycle"] < 2022 for level in (50, 80, 90)})
    average = eve[["race"]].assign(absolute_error=4.0)
    peers = pd.DataFrame({"peer": "FiveThirtyEight", "race": list("abd"), "margin": 7.0, "dem_win": [0.8, np.nan, 0.1]})
    table = targets.targets(eve, average, peers).set_index(["period", "measure"])[["races", "value", "verdict"]]
    plain, with_unpolled, _, margin, brier, *_ = targets.BARS
    assert table.loc["all", plain].tolist() == [3, 0.75, "goal met"]
    assert table.loc["holdout", plain].tolist() == [1, 1.5, "missed"]
    assert table.loc["development", margin].tolist() == [2, 0.75, "goal met"]
    assert table.loc["development", with_unpolled].tolist() == [3, pytest.approx(53 / 6), "missed"]
    assert table.loc["all", brier].tolist() == [1, pytest.approx(0.25), "goal met"]
    assert table.loc["all", "Coverage of 80% intervals"].tolist() == [3, pytest.approx(2 / 3), "missed"]


def test_the_stack_beats_members_that_are_each_right_half_the_time():
    rows = [
        {"model": model, "cycle": cycle, "horizon_days": 1, "race": race, "log_score": 1.0 + 4 * (race % 2 == odd)}
        for odd, model in enumerate("ab")
        for cycle in (2006, 2008)
        for race in range(10)
    ]
    tables = report.stack(pd.DataFrame(rows), ["a", "b"])
    assert tables["stacking"]["value"].tolist() == pytest.approx([3 + np.log((np.exp(-1) + np.exp(-5)) / 2)] * 2)
    assert tables["stacking_weights"]["cycle"].tolist() == [2006, 2008, 2010]
