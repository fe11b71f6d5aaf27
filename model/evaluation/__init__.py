"""Backtests, baselines, scores and stacking."""
