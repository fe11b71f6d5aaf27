"""From forecasts to a checked, published site."""
