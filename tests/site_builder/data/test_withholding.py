from dataclasses import replace

import pandas as pd
import pytest

from model.config import Config
from model.parties.fit import forecast
from site_builder.data.withholding import open_forecast
from tests.made_up.opinion import country


@pytest.mark.parametrize(
    ("closed", "steps"), [(1, ["polls", "drift"]), (3, ["average", "lean", "industry", "trend", "drift"])]
)
def test_a_partys_steps_do_not_give_away_a_lone_withheld_poll(closed, steps):
    evidence = country().evidence
    used = evidence.polls.used.assign(source="open")
    used.loc[used.index[-closed:], "source"] = "closed"
    polls = replace(evidence.polls, used=used, set_aside=used.iloc[:0])
    found = forecast(replace(evidence, polls=polls), Config(), seed=0, quick=True)
    shown = open_forecast(found, ["closed"]).steps.groupby("party")
    assert shown["step"].agg(list).tolist() == [steps] * 4
    pd.testing.assert_series_equal(shown["points"].sum(), found.steps.groupby("party")["points"].sum())
