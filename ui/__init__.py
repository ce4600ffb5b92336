"""Everything that a visitor sees."""

import os

# Visitors share the cores. On our small matrices, more threads only spin: a fit costs twice the CPU time.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
