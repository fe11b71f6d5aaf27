"""Replaces a site whole, or not at all."""
