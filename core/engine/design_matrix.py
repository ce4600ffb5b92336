"""From a table of numbers and categories to the matrix that a linear model needs."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pandas as pd

from .arrays import Floats


@dataclass(frozen=True)
class DesignMatrix:
    """A numeric column is one term. A category is a 0/1 term for each level but its first, the reference."""

    terms: tuple[tuple[str, str | None], ...]  # (column, level), with no level for a number

    @classmethod
    def learn(cls, features: pd.DataFrame) -> DesignMatrix:
        """The terms for the levels that occur in these rows."""
        terms: list[tuple[str, str | None]] = []
        for name in features.columns:
            if pd.api.types.is_numeric_dtype(features[name]):
                terms.append((name, None))
            else:
                levels = features[name].astype("category").cat.remove_unused_categories().cat.categories
                terms.extend((name, level) for level in levels[1:])
        return cls(tuple(terms))

    def matrix(self, features: pd.DataFrame) -> Floats:
        """One column for each term. A level that was never learned counts as the reference."""
        X = np.empty((len(features), len(self.terms)))
        for j, (name, level) in enumerate(self.terms):
            X[:, j] = features[name] if level is None else features[name] == level
        return X
