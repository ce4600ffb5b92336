"""Telling titles, headers and units from data, by what a row holds compared with the rows below it."""

from __future__ import annotations

import re

import numpy as np
import pandas as pd

from .columns import MISSING, MISSING_NUMBER
from .grid import tidy
from .limits import MARGIN_ROWS
from .numbers import read_numbers

TOP_ROWS = 2 * MARGIN_ROWS
UNIT = re.compile(
    r"(?i)[-–—:%$€₫]+|\(.*\)|\[.*\]|°.|\w+/\w+[²³]?|[kcmµ]?[gml][²³23]?|m?s|min|h|hours?|days?|years?"
    r"|usd|vn[dđ]|đồng|triệu|giờ|ngày|năm|tuổi|điểm"
)


class Rows:
    """A few rows of a grid, and what each of their cells holds."""

    def __init__(self, cells: pd.DataFrame) -> None:
        flat = tidy(pd.Series(cells.to_numpy().ravel(), dtype="str"))
        self.lines = cells.index.to_numpy()
        self.text = flat.to_numpy().reshape(cells.shape)
        self.filled = self.text != ""
        self.values = read_numbers(flat).values(".").reshape(cells.shape)
        self.number = ~np.isnan(self.values)
        self.word = ~self.number & ~flat.str.fullmatch(f"{MISSING}|{MISSING_NUMBER}").to_numpy(bool).reshape(
            cells.shape
        )

    def quote(self, row: int) -> dict[str, object]:
        return {"line": int(self.lines[row]), "cell": " ".join(self.text[row][self.filled[row]])}


class Top(Rows):
    """The first rows. Their later half shows which columns are in use, and which hold numbers."""

    def __init__(self, cells: pd.DataFrame) -> None:
        super().__init__(cells.head(TOP_ROWS))
        later = slice(len(self.lines) // 2, None)
        self.used = self.filled[later].mean(axis=0) >= 0.5
        self.numeric = self.number[later].sum(axis=0) > self.word[later].sum(axis=0)

    def first_row(self) -> int:
        """The first row that belongs to the table."""
        last = min(len(self.lines) - 1, MARGIN_ROWS - 1)
        row = next((row for row in range(last + 1) if not self._is_title(row)), 0)
        for after_gap in (np.flatnonzero(np.diff(self.lines[:last]) > 1) + 1).tolist():
            if row < after_gap and self._are_details(slice(row, after_gap), after_gap):
                row = after_gap
        while row + 1 < last and (self._names_groups(row) or self._only_looks_like_a_header(row)):
            row += 1
        return row

    def _only_looks_like_a_header(self, row: int) -> bool:
        """A comment, or a title whose commas happen to cut it into as many cells as the table has."""
        below = row + 1
        if self.text[row, 0].startswith("# ") and (
            self.text[below, 0].startswith("#") or self.all_words(below)
        ):
            return True
        if not self.all_words(below) or self._names(below) < self.used.sum() or self.is_units(below):
            return False
        gaps = np.diff(self.lines[row : row + 3]) > 1
        numbers_only = (
            self.used.sum() > 1 and self.numeric[self.used].all() and self.word[below, self.used].all()
        )
        return bool(not self.number[row, 0] and (numbers_only or (gaps[0] and not gaps[1])))

    def _names_groups(self, row: int) -> bool:
        """Whether a row names groups of columns, above a fuller row of the columns' own names."""
        unnamed_index = not self._starts_filled(row)
        return self.all_words(row + 1) and self._names(row) + unnamed_index < self._names(row + 1)

    def _is_title(self, row: int) -> bool:
        filled = self.filled[row]
        first = self.text[row, filled.argmax()]
        labelled = first.endswith(":") and filled.sum() <= 2 and not self.text[row, -1].endswith(":")
        if first.startswith("sep=") or labelled:  # such as "Class:" and "10A"
            return True
        if self.number[row, self.numeric].any():
            return False
        unnamed_index = not self._starts_filled(row) and filled[self.used][1:].all()
        return (
            not unnamed_index
            and filled.sum() < self.used.sum()
            and filled.sum() <= max(1, self.used.sum() / 3)
        )

    def _are_details(self, rows: slice, header: int) -> bool:
        """Whether rows above an empty line are details of an export, and the header comes after it."""
        if self.numeric.any() and not self.all_words(header):
            return False
        narrower = self.filled[rows].sum(axis=1).max() < self.filled[header].sum()
        pairs = self.numeric.any() and self.used.sum() == 2 and self.word[rows][:, self.used][:, 0].all()
        return bool(narrower or (pairs and self.number[rows].sum() <= 1 < rows.stop - rows.start))

    def _starts_filled(self, row: int) -> bool:
        return bool(self.filled[row, self.used.argmax()])

    def _names(self, row: int) -> int:
        return len(set(self.text[row][self.filled[row]]))

    def all_words(self, row: int) -> bool:
        """Whether a row has words, and no numbers, in the columns of numbers."""
        return bool(self.word[row, self.numeric].any() and not self.number[row, self.numeric].any())

    def is_header(self, row: int) -> bool:
        """A header has words above numbers or, in a table of words alone, words that do not come again."""
        below = self.text[row + 1 :]
        recurs = ((below == self.text[row]) & ~(below == self.text[row]).all(axis=1, keepdims=True)).any(
            axis=0
        )
        recurs = recurs[self.used & ~self.numeric]
        if not self.numeric.any():
            return not recurs.size or bool(recurs.mean() <= 0.5)
        if self.word[row, self.numeric].any():
            return self.all_words(row) or not recurs.any()
        values = self.values[row, self.numeric & self.filled[row]]
        if len(values) < 2 or not np.isfinite(values).all() or recurs.any():
            return False
        from_zero = values[0] == 0 and (len(values) > 2 or not self._starts_filled(row))  # as pandas writes
        return bool((np.diff(values) == 1).all() and (from_zero or 1900 <= values[0] <= 2100))

    def is_units(self, row: int) -> bool:
        """Whether the row under the header gives units, such as `cm`, `(kg)` and `-`."""
        if row >= len(self.lines) - 1 or self.used.sum() < 2 or not self.filled[row, self.numeric].any():
            return False
        labels = self.word[row] & ~self.numeric
        if self.all_words(row) and (self.used & ~self.numeric).any() and not labels.any():
            return True
        return all(UNIT.fullmatch(cell) for cell in self.text[row][self.filled[row]])

    def continues_header(self, row: int) -> bool:
        """Whether a row names columns that the header above left blank, as under merged cells."""
        if row >= len(self.lines) - 1 or not self.all_words(row):
            return False
        return bool((self.word[row] & self.numeric & ~self.filled[row - 1])[1:].any())

    def joined_names(self, row: int) -> list[str]:
        """`Marks` over `mid` and `final` gives `Marks mid` and `Marks final`."""
        names, group = [], ""
        for upper, lower in zip(self.text[row], self.text[row + 1], strict=True):
            group = upper or group
            names.append(f"{group} {lower}".strip() if lower else upper)
        return names
