"""Fitting, on earlier cycles, the constants that a forecast of candidate races relies on."""
