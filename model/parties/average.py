"""The plain average of recent polls, from which the model's steps are counted and against which it is scored."""

import pandas as pd

HALF_LIFE = 14  # days


def recency_weights(used: pd.DataFrame) -> pd.Series:
    """The square root of each poll's size, halved for each fortnight by which it is older than the newest."""
    age = (used["end_date"].max() - used["end_date"]).dt.days
    return (used["size"] * used["fresh"]) ** 0.5 * 0.5 ** (age / HALF_LIFE)


def average(values: pd.DataFrame, weights: pd.Series) -> pd.Series:
    """Each column's weighted mean over the polls that have it; NaN where none does."""
    return values.mul(weights, axis=0).sum() / values.notna().mul(weights, axis=0).sum()
