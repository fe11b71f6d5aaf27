import numpy as np
import pytest

from model.races.fit import expected_leads
from tests.made_up.campaign import BLUE, EVEN, RED, campaign, poll

LEADS = {EVEN: [1, 4, -2, 7, 2], RED: [-9, -15], BLUE: [12, 18, 15]}
POLLS = [poll(race, lead, firm, 20 + 3 * firm) for race, leads in LEADS.items() for firm, lead in enumerate(leads)]


def test_steps_adjustments_and_budget_add_up(quick):
    found = quick(POLLS, horizon=15)
    leads, today = found.forecast.leads.astype(float), found.nowcast.leads.astype(float)
    assert found.steps.groupby("race")["points"].sum().to_dict() == pytest.approx(leads.mean().to_dict())
    assert found.steps.query("race == @EVEN")["points"].iloc[0] == pytest.approx(np.mean(LEADS[EVEN]))
    assert found.budget.groupby("race")["variance"].sum().to_dict() == pytest.approx(leads.var().to_dict())
    before_drift = found.budget.query("term != 'drift'").groupby("race")["variance"].sum()
    assert before_drift.to_dict() == pytest.approx(today.var().to_dict())
    assert (found.budget["variance"] >= 0).all()
    parts = found.polls[["raw", "undecided", "lean", "mode", "population", "sponsor"]].sum(axis=1)
    assert parts.tolist() == pytest.approx(found.polls["adjusted"].tolist())


def test_the_trend_ends_at_the_nowcast(quick):
    found = quick(POLLS, horizon=15)
    last = found.trend.query("race == @EVEN").iloc[-1]
    assert last["date"].date() == found.evidence.as_of
    assert last["p95"] == pytest.approx(found.nowcast.leads[EVEN].quantile(0.95), abs=1e-3)


@pytest.mark.parametrize("out", [2, 3, 6, 7])
def test_influence_matches_a_real_refit(quick, tmp_path, out):
    found, race = quick(POLLS), POLLS[out]["race"]
    used = found.evidence.polls.used
    stated = found.polls["influence"][(used["race"] == race) & (used["pollster"] == POLLS[out]["pollster"])].item()
    full, without = (
        expected_leads(*campaign(tmp_path, polls))[race] for polls in (POLLS, POLLS[:out] + POLLS[out + 1 :])
    )
    assert abs(without - full) > 0.2
    assert stated == pytest.approx(without - full, rel=0.3, abs=0.1)
