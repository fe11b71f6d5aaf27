"""Candidate races: opinion, fundamentals, polling error and drift."""
