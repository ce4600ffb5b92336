"""The marks of a made-up class, for the sample sheet."""

from __future__ import annotations

import numpy as np
import pandas as pd

from ..activations import sigmoid


def marks(students: int = 40, seed: int = 3) -> pd.DataFrame:
    """Hours of study a week, a midterm mark out of 10, and whether they passed, which both make likelier."""
    rng = np.random.default_rng(seed)
    hours = rng.integers(1, 13, students)
    midterm = np.clip(np.round(2 * rng.normal(4 + 0.3 * hours, 1.5)) / 2, 0, 10)
    passed = rng.random(students) < sigmoid(0.35 * hours + 0.6 * midterm - 5.3)
    return pd.DataFrame({"hours": hours, "midterm": midterm, "passed": passed})
