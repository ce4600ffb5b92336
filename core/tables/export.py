"""Predictions as a CSV file that is safe to open in a spreadsheet."""

from __future__ import annotations

import io

import numpy as np
import pandas as pd

from ..dataset import Dataset
from .model import TableModel
from .reader import Table

# After a separator too: a spreadsheet that expects the other separator starts a new cell there.
FORMULA_START = r"(^|[,;][ \"]*)([=+\-@＝＋－＠])"
PLAIN_NUMBER = r"[-+]?[0-9]+(?:[.,][0-9]+)?"


def predictions(table: Table, dataset: Dataset, model: TableModel, headings: tuple[str, str]) -> pd.DataFrame:
    """The whole table, then each row's probability and predicted class, under these two headings."""
    probability = model.probabilities(dataset.features)
    (negative,) = (label for label in dataset.classes if label != dataset.positive)
    predicted = pd.Series(np.where(probability >= 0.5, str(dataset.positive), negative))
    added = pd.DataFrame({0: probability.round(10), 1: predicted.mask(np.isnan(probability))})
    return pd.concat([table.frame, added.set_axis(list(headings), axis=1)], axis=1)


def spreadsheet_csv(frame: pd.DataFrame, decimal: str = ".") -> bytes:
    """UTF-8 with the mark that Excel needs. Where the decimal mark is a comma, Excel expects semicolons."""
    cells = [
        column if column.dtype == float else _as_text(column.astype("str")) for _, column in frame.items()
    ]
    file = io.BytesIO()
    pd.concat(cells, axis=1).to_csv(
        file,
        header=_as_text(pd.Series(frame.columns, dtype="str")).tolist(),
        index=False,
        sep=";" if decimal == "," else ",",
        decimal=decimal,
        float_format="%.15g",
        encoding="utf-8-sig",
        lineterminator="\r\n",
    )
    return file.getvalue()


def _as_text(cells: pd.Series) -> pd.Series:
    """An apostrophe in front keeps `=1+1` from running as a formula."""
    guarded = cells.str.replace(FORMULA_START, r"\1'\2", regex=True)
    return guarded.mask(cells.str.fullmatch(PLAIN_NUMBER), cells)
