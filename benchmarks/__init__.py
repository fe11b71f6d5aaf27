"""Timings. Run them on an otherwise idle machine."""
