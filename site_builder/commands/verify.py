"""`hustings verify`."""

from pathlib import Path
from typing import Annotated

import typer

from model.errors import GateError


def verify(site: Annotated[Path, typer.Argument(help="The folder that build-site wrote.")]) -> None:
    """Recompute every traced number from the site's own files."""
    from site_builder.checks.gate import listed
    from site_builder.checks.verify import verify

    verdict = verify(site)
    typer.echo(
        f"{verdict.checked:,} numbers recomputed on {verdict.pages:,} pages; "
        f"{verdict.withheld + verdict.stated:,} unchecked ({verdict.withheld:,} from rows that may not be republished, "
        f"{verdict.stated:,} settings); {len(verdict.problems):,} mismatches."
    )
    if verdict.problems:
        raise GateError(f"{site} does not match its own files.\n{listed(verdict.problems)}")
