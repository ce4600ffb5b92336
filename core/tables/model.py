"""Logistic regression on a table's own columns, and its predictions for every row."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..dataset import Dataset
from ..engine.arrays import Floats
from ..engine.design_matrix import DesignMatrix
from ..logistic import LogisticFit, fit_logistic
from .notes import TableError

MAX_TERMS = 600
MAX_MATRIX_CELLS = 2_000_000  # rows × terms; the fit holds several such matrices, of 8 bytes a cell
LARGEST = 1e100  # the squares of much larger numbers overflow, and those of much smaller ones vanish


@dataclass(frozen=True)
class Coefficient:
    column: str
    level: str | None  # for a category: this level, against `reference`
    reference: str | None
    weight: float

    @property
    def odds_ratio(self) -> float:
        """What one more unit, or this level, multiplies the odds by."""
        with np.errstate(over="ignore"):
            return float(np.exp(self.weight))


@dataclass(frozen=True, eq=False)
class TableModel:
    data: Dataset  # the rows that were fitted
    encoding: DesignMatrix
    fit: LogisticFit
    redundant: bool  # some term is constant or follows from the others, so other weights fit as well

    @property
    def coefficients(self) -> list[Coefficient]:
        categories = self.data.features.select_dtypes("category")
        references = {name: str(categories[name].dropna().sort_values().iloc[0]) for name in categories}
        return [
            Coefficient(column, level, references.get(column), float(weight))
            for (column, level), weight in zip(self.encoding.terms, self.fit.weights, strict=True)
        ]

    def probabilities(self, features: pd.DataFrame) -> Floats:
        """The positive class's probability. NaN for a row with a gap, or with a level that was not fitted."""
        features = features[self.data.features.columns]
        known = features.notna().all(axis=1)
        for name in features.select_dtypes("category"):
            known &= features[name].isin(self.data.features[name].unique())
        rows = np.flatnonzero(known)
        result = np.full(len(features), np.nan)
        for batch in np.array_split(rows, 1 + len(rows) * len(self.encoding.terms) // MAX_MATRIX_CELLS):
            result[batch] = self.fit.probabilities(self.encoding.matrix(features.iloc[batch]))
        return result


def fit_table(dataset: Dataset, columns: Sequence[str]) -> TableModel:
    """Fit a two-class target on the rows where these columns are known, or on a sample of very many."""
    if not columns:
        raise TableError("no_columns")
    data = dataset.complete(columns)
    if len(data.classes) < 2:
        gaps = dataset.features[list(columns)].isna().sum()
        raise TableError("too_few_rows", count=len(data), column=str(gaps.idxmax()))
    for name in data.numeric:
        if dataset.features[name].abs().max() > LARGEST or 0 < np.ptp(data.features[name]) < 1 / LARGEST:
            raise TableError("extreme_numbers", column=name)
    terms = len(DesignMatrix.learn(data.features).terms)
    if terms > MAX_TERMS:
        raise TableError("too_many_terms", count=terms, limit=MAX_TERMS)
    data = data.sample(MAX_MATRIX_CELLS // (terms + 1))
    encoding = DesignMatrix.learn(data.features)
    X = encoding.matrix(data.features)
    return TableModel(data, encoding, fit_logistic(X, data.y), _is_redundant(X))


def _is_redundant(X: Floats) -> bool:
    if not X.size:
        return False
    spread = np.ptp(X, axis=0)
    return bool((spread == 0).any() or np.linalg.matrix_rank((X - X[0]) / spread, rtol=1e-11) < X.shape[1])
