"""The mathematics of the lessons, written to be read, and the table reader."""

from . import activations, forest, linear, logistic, losses, metrics, tables, tree

__all__ = ["activations", "forest", "linear", "logistic", "losses", "metrics", "tables", "tree"]
