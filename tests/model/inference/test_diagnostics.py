import numpy as np
import pytest
from arviz_stats.base import array_stats
from scipy import signal

from model.inference.diagnostics import Gates, convergence, ess_of_mean, summarise


def autoregressive(memory, seed=0):
    return signal.lfilter([1], [1, -memory], np.random.default_rng(seed).standard_normal((4, 1000, 3)), axis=1)


def verdict(sites, divergences=0):
    return Gates().failure(summarise(convergence(sites), divergences, 4, 4000, Gates()))


@pytest.mark.parametrize("memory", [-0.3, 0.0, 0.5, 0.9])
def test_figures_match_arviz(memory):
    draws = np.exp(autoregressive(memory) / 2)
    ours = convergence({"x": draws})
    axes = {"chain_axis": 0, "draw_axis": 1}
    assert ours["rhat"].to_numpy() == pytest.approx(array_stats.rhat(draws, **axes), abs=1e-4)
    assert ours["ess_bulk"].to_numpy() == pytest.approx(array_stats.ess(draws, method="bulk", **axes), rel=0.02)
    tail = array_stats.ess(draws, method="tail", prob=(0.05, 0.95), **axes)
    assert ours["ess_tail"].to_numpy() == pytest.approx(tail, rel=0.02)
    assert ess_of_mean(draws) == pytest.approx(array_stats.ess(draws, method="mean", **axes), rel=0.02)


def test_independent_draws_pass_unless_one_diverged():
    assert verdict({"x": autoregressive(0)}) is None
    assert "1 divergent" in verdict({"x": autoregressive(0)}, divergences=1)


@pytest.mark.parametrize("spoil", [lambda x: x + 0.6, lambda x: x * 3, lambda x: x * 0, lambda x: x * np.nan])
def test_one_bad_chain_of_one_parameter_is_named(spoil):
    draws = autoregressive(0, seed=1)
    draws[2, :, 1] = spoil(draws[2, :, 1])
    assert "lean[1]" in verdict({"x": autoregressive(0), "lean": draws})
