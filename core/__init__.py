"""The mathematics of the lessons, written to be read: NumPy and pandas only."""
