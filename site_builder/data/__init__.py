"""The data files that a site publishes."""
