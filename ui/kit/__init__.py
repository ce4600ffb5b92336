"""The pieces that pages are built from: controls, charts, readouts and browser components."""
