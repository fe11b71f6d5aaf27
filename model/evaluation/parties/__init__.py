"""Backtests of party-vote elections."""
