"""US ballots, results and polls."""
