"""Polls and results of party-vote elections."""
