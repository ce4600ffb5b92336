"""One folder for each lesson: its settings, views, charts and words."""
