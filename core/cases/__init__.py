"""The examples and experiments of the lessons, worked with the chapters."""
