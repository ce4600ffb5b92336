"""Exercises for the six lessons: drawing them, and marking the answers."""
