"""From the evidence to the forecast of a party-vote election."""

import numpy as np
import pandas as pd

from model import progress
from model.config import Config
from model.data.parties.evidence import PartyEvidence
from model.parties import describe, explain
from model.parties.forecast import PartyForecast
from model.parties.gaussian import fit_gaussian
from model.parties.layout import lay_out
from model.parties.posterior import quick_draws, sampled_draws
from model.parties.settings import settings_of
from model.parties.simulate import percent, simulate
from model.parties.stack import apportion, stack_weights
from model.parties.variants import VARIANTS
from model.run import Diagnostics
from model.seats.parties import allocate
from model.seeds import derive_seed

ELECTIONS = 20_000


def forecast(evidence: PartyEvidence, config: Config, seed: int, quick: bool = False) -> PartyForecast:
    """`quick` holds the scales at their most probable values, and so needs no sampler."""
    layout = lay_out(evidence, settings_of(evidence.election))
    weights = stack_weights(evidence, config)
    rng = np.random.default_rng(derive_seed(seed, "elections"))
    fits, simulations = [], []
    for name, count in apportion(weights, ELECTIONS).items():
        with progress.step(f"Fitting the variant {name}"):
            fits.append(fit_gaussian(layout, VARIANTS[name]))
            draws = (quick_draws if quick else sampled_draws)(fits[-1], derive_seed(seed, name))
            simulations.append(simulate(evidence, layout, VARIANTS[name], draws, count, rng))

    with progress.step("Simulating elections"):
        order = rng.permutation(ELECTIONS)  # so that any run of rows is a fair sample
        today = pd.DataFrame(np.concatenate([each.nowcast for each in simulations])[order], columns=layout.parties)
        final = pd.DataFrame(np.concatenate([each.forecast for each in simulations])[order], columns=layout.parties)
        polls = explain.poll_table(layout, simulations, fits)
        return PartyForecast(
            evidence=evidence,
            diagnostics=_worst(
                {name: each.draws.diagnostics for name, each in zip(weights.index, simulations, strict=True)}
            ),
            forecast=_with_seats(evidence, final, seed),
            nowcast=_with_seats(evidence, today, seed),
            pollsters=describe.pollsters(evidence, layout, simulations),
            parameters=describe.parameters(layout, simulations),
            trend=describe.trend(evidence, layout, simulations, rng),
            polls=polls,
            budget=explain.budget_table(layout, simulations),
            steps=explain.step_table(evidence, polls, today.mean(), final.mean()),
            figures=describe.figures(evidence, layout, weights),
            weights=pd.DataFrame({"label": [VARIANTS[name].label for name in weights.index], "weight": weights}),
        )


def expected_shares(evidence: PartyEvidence, config: Config) -> pd.Series:
    """Each party's central share, in percent, from the Gaussian fits. It draws no random number."""
    layout = lay_out(evidence, settings_of(evidence.election))
    shares = [
        weight * percent(fit_gaussian(layout, VARIANTS[name]).smoother.states[-1], VARIANTS[name])
        for name, weight in stack_weights(evidence, config).items()
    ]
    return pd.Series(np.sum(shares, axis=0), index=layout.parties)


def _with_seats(evidence: PartyEvidence, shares: pd.DataFrame, seed: int) -> pd.DataFrame:
    """The nowcast and the forecast have the same luck in the electorates, so only their votes set them apart."""
    seats = allocate(evidence, shares, np.random.default_rng(derive_seed(seed, "seats")))
    return shares.add_prefix("share_").join(seats)


def _worst(by_variant: dict[str, Diagnostics | None]) -> Diagnostics | None:
    found = {name: each for name, each in by_variant.items() if each}
    if not found:
        return None
    name = max(found, key=lambda name: found[name].max_rhat)
    return Diagnostics(
        max_rhat=found[name].max_rhat,
        min_ess_bulk=min(each.min_ess_bulk for each in found.values()),
        min_ess_tail=min(each.min_ess_tail for each in found.values()),
        divergences=sum(each.divergences for each in found.values()),
        worst_parameter=f"{name}: {found[name].worst_parameter}",
        parameters=sum(each.parameters for each in found.values()),
        chains=found[name].chains,
        draws=min(each.draws for each in found.values()),
    )
