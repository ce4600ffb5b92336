"""Revision: what is solved, what is due, and the formula sheets."""
