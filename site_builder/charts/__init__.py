"""Charts, drawn through Altair and exported as SVG."""
