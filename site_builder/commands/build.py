"""`build-site`."""

from pathlib import Path

import typer

from site_builder.commands.options import AsOf, Elections, Out, Overlay, PollFile


def build(
    elections: Elections = None,
    as_of: AsOf = None,
    out: Out = Path("build/site"),
    polls: PollFile = None,
    config: Overlay = None,
) -> None:
    """Read the polls, fit the model and publish the site."""
    from model.progress import timings
    from site_builder.build import build
    from site_builder.report import report
    from site_builder.workspace import Workspace, find_config

    runs = build(Workspace(find_config(config)), out, elections or [], as_of, polls)
    typer.echo(report(runs, timings) if runs else "Nothing has changed since the last build: no new or changed polls.")
    typer.echo(f"The site is at {(out / 'index.html').resolve()}")
