"""The US backtest: its cases, baselines, peers and tables."""
