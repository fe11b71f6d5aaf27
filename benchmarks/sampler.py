"""The smallest bulk effective sample size per second: ours, stock NumPyro NUTS and nutpie, on one posterior.

    python -m benchmarks.sampler [ELECTION | made-up:RACES:POLLS ...] [--peer-draws N]

Each sampler runs in turn in a fresh process with two cores. Its time includes set-up, compilation and warm-up. Ours
runs as a build does, until its gates pass. The peers run two chains with default settings on the non-centred model,
but start at the priors' medians, since from random points both get stuck on New Zealand's posterior.
"""

import argparse
import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import jax
import numpy as np
import numpyro
import pandas as pd
from jax.flatten_util import ravel_pytree
from numpyro.infer import MCMC, NUTS, init_to_median
from numpyro.infer.util import initialize_model

from benchmarks.posteriors import Problem, Sites, problem
from model.inference.diagnostics import Gates, convergence
from model.inference.sampler import sample
from model.races.fit import MOST_SIMULATION_ERROR

CHAINS = 2
# A sampler gives every site, the names of those that it sampled, and the number of divergences.
Result = tuple[Sites, list[str], int]


def ours(case: Problem, _: int) -> Result:
    found = sample(case.model, case.ours(), seed=1, effort=case.effort)
    return found.draws, sorted(set(found.convergence.index.str.split("[").str[0])), found.diagnostics.divergences


def stock_nuts(case: Problem, draws: int) -> Result:
    chains = MCMC(
        NUTS(case.model, init_strategy=init_to_median),
        num_warmup=draws,
        num_samples=draws,
        num_chains=CHAINS,
        progress_bar=False,
    )
    chains.run(jax.random.key(1), *case.usual())
    sites = {name: np.asarray(values) for name, values in chains.get_samples(group_by_chain=True).items()}
    return sites, list(chains.last_state.z), int(chains.get_extra_fields()["diverging"].sum())


def nutpie(case: Problem, draws: int) -> Result:
    import nutpie
    from nutpie.compiled_pyfunc import from_pyfunc

    model = initialize_model(jax.random.key(1), case.model, model_args=case.usual(), init_strategy=init_to_median)
    start, unravel = ravel_pytree(model.param_info.z)
    slope = jax.jit(jax.value_and_grad(lambda flat: -model.potential_fn(unravel(flat)))).lower(start).compile()

    def log_density(flat: np.ndarray) -> tuple[float, np.ndarray]:
        value, gradient = slope(flat)
        return float(value), np.asarray(gradient)

    compiled = from_pyfunc(
        start.size,
        lambda: log_density,
        lambda *_: lambda flat: {"flat": flat.copy()},
        [np.dtype(float)],
        [(start.size,)],
        ["flat"],
        make_initial_point_fn=lambda seed: (
            np.asarray(start) + np.random.default_rng(seed).uniform(-0.1, 0.1, start.size)
        ),
    )
    trace = nutpie.sample(
        compiled, draws=draws, tune=draws, chains=CHAINS, cores=CHAINS, seed=1, progress_bar=False, save_warmup=False
    )
    sites = jax.jit(jax.vmap(jax.vmap(lambda flat: model.postprocess_fn(unravel(flat)))))(
        trace.posterior["flat"].to_numpy()
    )
    divergences = int(trace.sample_stats["diverging"].sum())
    return {name: np.asarray(values) for name, values in sites.items()}, list(model.param_info.z), divergences


SAMPLERS = {"ours": ours, "stock NUTS": stock_nuts, "nutpie": nutpie}


def measure(name: str, sampler: str, draws: int) -> tuple[dict[str, Any], pd.DataFrame]:
    """The figures of one run, and the moments of the quantities that all samplers share."""
    if sampler == "stock NUTS":
        numpyro.set_host_device_count(CHAINS)
    case = problem(name)
    started = time.perf_counter()
    sites, sampled, divergences = SAMPLERS[sampler](case, draws)
    seconds = time.perf_counter() - started
    common = {key: values.reshape(*values.shape[:2], -1) for key, values in case.common(sites).items() if values.size}
    flat = np.concatenate(list(common.values()), axis=2)
    with np.errstate(all="ignore"):  # pinned states and the fixed entries of a correlation matrix do not vary
        moments = convergence(common).assign(
            mean=flat.mean(axis=(0, 1), dtype=float), sd=flat.std(axis=(0, 1), dtype=float)
        )
        own = convergence({key: sites[key] for key in sampled if sites[key].size})
    moments, own = moments[moments["sd"] > 1e-5], own[np.isfinite(own["rhat"])]
    ess = min(own["ess_bulk"].min(), moments["ess_bulk"].min())
    odds_ess = moments["ess_bulk"][moments.index.str.startswith("opinion")].min()
    longer = max(Gates().min_ess / ess, 0.25 / MOST_SIMULATION_ERROR**2 / odds_ess)
    figures = {
        "seconds": seconds,
        "ESS": ess,
        "ESS/s": ess / seconds,
        "R-hat": own["rhat"].max(),
        "divergences": divergences,
    }
    # Half of a peer's run is warm-up, which a longer run would not repeat.
    return figures | {"seconds to gates": np.nan if sampler == "ours" else seconds * (1 + longer) / 2}, moments


def compare(name: str, samplers: list[str], draws: int) -> pd.DataFrame:
    rows, moments = {}, {}
    for sampler in samplers:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            rows[sampler], moments[sampler] = pool.submit(measure, name, sampler, draws).result()
        a, b = moments["ours"].align(moments[sampler], join="inner", axis=0)
        apart = (a["mean"] - b["mean"]) / np.sqrt(a["sd"] ** 2 / a["ess_bulk"] + b["sd"] ** 2 / b["ess_bulk"])
        rows[sampler] |= {
            "ours over this": rows["ours"]["ESS/s"] / rows[sampler]["ESS/s"],
            "rms z of means": np.sqrt((apart**2).mean()),
            "largest z": apart.abs().max(),
            "median sd ratio": (a["sd"] / b["sd"]).median(),
        }
    return pd.DataFrame.from_dict(rows, orient="index")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("posteriors", nargs="*", default=["sample-2016", "us-2024", "nz-2011", "nz-2023"])
    parser.add_argument("--peer-draws", type=int, default=500, help="per chain, after as many of warm-up")
    arguments = parser.parse_args()
    print(f"{os.cpu_count()} cores")
    for name in arguments.posteriors:
        table = compare(name, list(SAMPLERS), arguments.peer_draws)
        print(f"\n{name}\n{table.round(2).to_string()}", flush=True)


if __name__ == "__main__":
    main()
