"""The sampler and its diagnostics, shared by every opinion model."""
