"""The Economist's presidential results by state, which name no candidates."""

import pandas as pd

from model.data.sources import SourceFile, Sources


def read(file: SourceFile, sources: Sources) -> pd.DataFrame:
    states = pd.read_csv(file.path)
    states = states.assign(
        race=states.year.astype(str) + "-president-" + states.state.str.lower(), line=states.index + 2
    )
    rows = states.melt(["race", "total_votes", "line"], ["dem", "rep"], "party", "fraction")
    return rows[["race", "line"]].assign(
        name="",
        party=rows.party.str.upper(),
        votes=(rows.fraction * rows.total_votes).round(),
        share=100 * rows.fraction,
        total=rows.total_votes.astype(float),
        won=rows.fraction == rows.groupby("race").fraction.transform("max"),
    )
