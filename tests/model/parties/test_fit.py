import subprocess
import sys
from dataclasses import replace
from datetime import date, timedelta

import numpy as np
import pandas as pd
import pytest
import yaml

from model.config import Config
from model.errors import InputError
from model.parties import pull
from model.parties.fit import expected_shares, forecast
from model.parties.gaussian import fit_gaussian
from model.parties.layout import lay_out
from model.parties.posterior import Posteriors
from model.parties.scales import to_state
from model.parties.settings import Settings
from model.parties.simulate import simulate
from model.parties.stack import stack_weights
from model.parties.variants import VARIANTS
from tests.made_up.opinion import country, with_polls


def quick(evidence):
    return forecast(evidence, Config(), seed=0, quick=True)


def with_answers(evidence, answers):
    return replace(evidence, polls=replace(evidence.polls, answers=answers))


def assert_coherent(found):
    shares = found.forecast.filter(like="share_").rename(columns=lambda name: name.removeprefix("share_"))
    today = found.nowcast.filter(like="share_").set_axis(shares.columns, axis=1)
    assert len(shares) == 20_000 and (shares >= 0).all(axis=None)
    np.testing.assert_allclose(shares.sum(axis=1), 100)
    np.testing.assert_allclose(found.steps.groupby("party")["points"].sum()[shares.columns], shares.mean())
    np.testing.assert_allclose(found.budget.groupby("party")["variance"].sum()[shares.columns], shares.var(ddof=0))
    np.testing.assert_allclose(found.trend.groupby("party")["p50"].last()[shares.columns], today.median())
    np.testing.assert_allclose(found.polls[["raw", "lean", "industry"]].sum(axis=1), found.polls["adjusted"])
    np.testing.assert_allclose(found.polls.groupby("party")["weight"].sum(), 1)
    for table in (found.pollsters, found.parameters, found.trend, found.polls, found.figures):
        assert np.isfinite(table.select_dtypes("number")).all(axis=None)


@pytest.mark.parametrize("name", VARIANTS)
def test_every_variant_adds_up(name):
    found = quick(country(stack=[name]).evidence)
    assert_coherent(found)
    # The prior on the swing bears on election day itself, and so can make that the better known.
    assert name == "fund" or found.forecast["share_P1"].std() > found.nowcast["share_P1"].std()


def edge(kind):
    evidence = country(stack=["base", "gauss", "kal", "revert", "pull"], terms=2, polls_per_term=10).evidence
    used, answers = evidence.polls.used, evidence.polls.answers
    current = with_polls(evidence, used.index[10:])
    return {
        "no polls": with_polls(evidence, []),
        "no polls this term": with_polls(evidence, used.index[:10]),
        "one poll": with_polls(evidence, used.index[-1:]),
        "one pollster": with_polls(evidence, used.index[used["slug"] == "pollster-1"]),
        "zero share": with_answers(
            evidence, answers.assign(share=answers["share"].where(answers["choice"] != "P3", 0))
        ),
        "never reported": with_answers(evidence, answers[answers["choice"] != "P3"]),
        "one result": replace(current, start=evidence.past.index[-1].date(), past=evidence.past.iloc[-1:]),
        "no result": replace(current, start=used["start_date"].iloc[10].date(), past=evidence.past.iloc[:0]),
        "after the election": replace(evidence, as_of=date(2031, 1, 1)),
    }[kind]


@pytest.mark.parametrize(
    "kind",
    [
        *("no polls", "no polls this term", "one poll", "one pollster", "zero share", "never reported"),
        *("one result", "no result", "after the election"),
    ],
)
def test_thin_evidence_gives_a_coherent_forecast(kind):
    assert_coherent(quick(edge(kind)))


def test_nothing_to_forecast_from_is_refused():
    with pytest.raises(InputError, match="neither a poll nor an earlier result"):
        quick(with_polls(edge("no result"), []))


def test_an_unreported_party_is_not_a_zero():
    unreported, zero = (expected_shares(edge(kind), Config())["P3"] for kind in ("never reported", "zero share"))
    assert unreported == pytest.approx(edge("never reported").past["P3"].iloc[-1], rel=0.3)
    assert zero < unreported


def test_a_party_that_no_poll_reports_is_not_blamed_for_a_ragged_remainder():
    evidence = country(parties=7, terms=1, weeks=150, polls_per_term=75, stack=["scaled"]).evidence
    answers = evidence.polls.answers
    answers = answers[answers["choice"] != "P7"]
    # Most pollsters rescale the named parties to leave almost nothing, and a few leave a lot.
    total = pd.Series(np.resize([99.5, 99, 99.5, 98, 90], 75), evidence.polls.used.index)
    scale = answers["poll"].map(total / answers.groupby("poll")["share"].sum())
    found = quick(with_answers(evidence, answers.assign(share=(answers["share"] * scale).round(1))))
    low, high = found.forecast["share_P7"].quantile([0.05, 0.95])
    assert 0.1 < low < evidence.past["P7"].iloc[-1] < high


def test_the_nowcast_is_the_forecast_on_election_day():
    found = quick(country(weeks_out=0, stack=["heavy", "revert", "pull"]).evidence)
    pd.testing.assert_frame_equal(found.nowcast, found.forecast)


def test_a_run_repeats_and_its_centre_needs_no_draws():
    evidence = country(stack=["gauss", "pull"]).evidence
    first = quick(evidence)
    pd.testing.assert_frame_equal(first.forecast, quick(evidence).forecast)
    np.testing.assert_allclose(
        expected_shares(evidence, Config()), first.forecast.filter(like="share_").mean(), atol=0.2
    )


def test_intervals_hold_the_truth_about_as_often_as_they_say():
    ranks = []
    for seed in range(25):
        made_up = country(seed=seed, terms=4, polls_per_term=20, weeks_out=12)
        layout, variant = lay_out(made_up.evidence, Settings()), VARIANTS["gauss"]
        draws = Posteriors(layout).draws(variant)
        shares = simulate(made_up.evidence, layout, variant, draws, 2000, np.random.default_rng(0)).forecast
        ranks.append((shares < made_up.opinion.iloc[-1].to_numpy()).mean(axis=0))
    distance = np.abs(np.array(ranks) - 0.5)
    assert 0.8 <= (distance < 0.45).mean() <= 0.98 and 0.35 <= (distance < 0.25).mean() <= 0.7


def test_fundamentals_draw_the_governing_party_toward_its_usual_swing():
    evidence = country(terms=4, weeks_out=30).evidence
    usual = replace(evidence, prime_ministers=evidence.prime_ministers.assign(swing=[np.nan, -9, -10, -11, np.nan]))
    stacked = [
        replace(usual, election=usual.election.model_copy(update={"opinion": {"stack": [name]}}))
        for name in ("gauss", "fund")
    ]
    without, with_prior = (quick(each).forecast["share_P1"].mean() for each in stacked)
    target = evidence.past["P1"].iloc[-1] - 10
    assert abs(with_prior - target) < abs(without - target) / 2


def test_a_planted_pull_is_recovered():
    layout, variant = lay_out(country(parties=5, terms=6).evidence, Settings()), VARIANTS["pull"]
    fit = fit_gaussian(layout, variant)
    states = fit.smoother.states.copy()
    for term, end in enumerate(layout.pinned[1:]):
        states[layout.pinned[term] + 1 : end] = to_state(layout.results[term + 1], variant) / (1 - 0.2)
    calm = fit.scales | {"typical_volatility": fit.scales["typical_volatility"] / 100}
    mean, covariance = pull.strengths(layout, variant, states[None], calm)
    # Five campaigns are seen exactly, and each counts four times as much as the prior.
    np.testing.assert_allclose(mean[0], [0, 0.2 * 20 / 21, 0], atol=2e-3)
    np.testing.assert_allclose(np.diag(covariance[0]), np.array([0.25, 0.1, 0.1]) ** 2 * (1 / 21 + 1 / 4), rtol=0.02)


def test_governments_that_sank_in_earlier_campaigns_are_expected_to_again():
    evidence = country(parties=5, terms=6, weeks_out=10).evidence
    leaders = evidence.prime_ministers.assign(party=["", "P1", "P2", "P1", "P2", "P1", "P2"])
    layout, variant = lay_out(replace(evidence, prime_ministers=leaders), Settings()), VARIANTS["pull"]
    fit = fit_gaussian(layout, variant)
    states = fit.smoother.states.copy()
    for term, end in enumerate(layout.pinned[1:]):
        before = layout.results[term + 1] * np.exp(0.2 * (np.arange(6) == term % 2))
        states[layout.pinned[term] + 1 : end] = to_state(before, variant)
    calm = fit.scales | {"typical_volatility": fit.scales["typical_volatility"] / 100}
    strengths = pull.strengths(layout, variant, states[None], calm)[0]
    moved = pull.pulled(layout, variant, states[-1:], strengths) - states[-1:]
    np.testing.assert_allclose(moved[0], [-0.2 * 20 / 21, 0, 0, 0, 0], atol=5e-3)


def test_a_stormy_term_widens_only_its_own_forecast():
    evidence = country(terms=3, polls_per_term=60).evidence
    answers, used = evidence.polls.answers, evidence.polls.used
    week = answers["poll"].map((used["end_date"] - used["end_date"].min()).dt.days / 7)
    swing = 6 * np.sin(week / 4) * answers["choice"].map({"P1": 1, "P2": -1, "P3": 0})

    def volatility(term):
        stormy = answers["poll"].map(used["term"]) == used["term"].unique()[term]
        moved = with_answers(evidence, answers.assign(share=answers["share"] + swing * stormy))
        return fit_gaussian(lay_out(moved, Settings()), VARIANTS["scaled"]).scales["term_volatility"]

    assert [volatility(term).argmax() for term in (0, 2)] == [0, 2]


def test_weights_come_only_from_elections_already_held(tmp_path):
    evidence = country(stack=["gauss", "pull"]).evidence
    first, second = date(2028, 1, 1), date(2029, 1, 1)
    weights = {
        first: {"gauss": 0.3, "pull": 0.7},
        second: {"gauss": 0.99, "pull": 0.01},
        evidence.election.date: {"gauss": 0, "pull": 1},
    }
    record = {"command": "", "horizons": [], "elections": [], "sources": {}, "log_scores": {}, "weights": weights}
    (tmp_path / "calibration").mkdir()
    (tmp_path / "calibration/xx.yml").write_text(yaml.safe_dump(record))

    def on(day):
        return stack_weights(replace(evidence, as_of=day), Config(tmp_path)).to_dict()

    assert on(first) == {"gauss": 0.5, "pull": 0.5}
    assert on(first + timedelta(days=1)) == pytest.approx(weights[first])
    assert on(date(2031, 1, 1)) == {"gauss": 1.0}


@pytest.mark.parametrize(
    ("opinion", "message"), [({"stack": ["gaus"]}, "gaus is not a variant"), ({"campain_weeks": 3}, "campaign_weeks")]
)
def test_a_mistyped_setting_is_named(opinion, message):
    evidence = country().evidence
    with pytest.raises(InputError, match=message):
        quick(replace(evidence, election=evidence.election.model_copy(update={"opinion": opinion})))


def test_the_quick_route_does_without_jax():
    code = "import sys, model.parties.fit; sys.exit('jax' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_new_party_counts_from_the_first_poll_that_reports_it():
    evidence = country(terms=2, polls_per_term=10).evidence
    answers, past = evidence.polls.answers, evidence.past
    early = answers["poll"].isin(evidence.polls.used.index[:14]) & (answers["choice"] == "P3")
    founded = replace(
        with_answers(evidence, answers[~early]), past=past.assign(P3=0.0, other=past["other"] + past["P3"])
    )
    layout = lay_out(founded, Settings())
    assert layout.standing[:, 2].tolist() == [False] * 14 + [True] * 6
    assert layout.standing[:, [0, 1, 3]].all()
    assert expected_shares(founded, Config())["P3"] == pytest.approx(answers["share"].iloc[-1], rel=0.35)
