"""`hustings calibrate`."""

from pathlib import Path
from typing import Annotated

import typer

from model.errors import InputError
from site_builder.commands.options import Overlay


def calibrate(
    countries: Annotated[
        list[str] | None, typer.Argument(metavar="COUNTRY", help="us, nz or se. By default, all three.")
    ] = None,
    config: Overlay = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The configuration folder to write into. By default, your own.")
    ] = None,
) -> None:
    """Refit the constants that are learned from past elections."""
    from model.pipeline import CALIBRATED, calibrate
    from site_builder.workspace import find_config

    settings = find_config(config)
    chosen = list(dict.fromkeys(country.lower() for country in countries or CALIBRATED))
    for country in chosen:
        if country not in CALIBRATED:
            raise InputError(f"There is nothing to calibrate for {country}. Choose from {', '.join(CALIBRATED)}.")
    for country in chosen:
        for path in calibrate(country, settings, out or settings.overlay or Path("config")):
            typer.echo(f"Wrote {path}")
