format: 1
sample_size: 900
release_lag: 3
pollsters:
  Pollster 1: {spellings: [Pollster One], family: Panel A, method_changes: [2030-01-01], transparent_from: 2029-01-01}
