"""The course: both lessons as sequences of steps, drawn by the views of the six pages."""
