"""What makes the chapters fast and safe: solvers, running sums, encoded arrays and checks of input."""
