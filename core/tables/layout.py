"""Where the table is in a grid: titles above it, its header, and totals below it."""

from __future__ import annotations

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd

from .columns import MISSING, MISSING_NUMBER
from .grid import Grid, tidy
from .limits import MARGIN_ROWS
from .notes import Note, TableError, note
from .numbers import read_numbers

TOTAL = re.compile(r"(?i)((grand )?totals?|sum|t[ổo]ng( c[ộo]ng| s[ốo])?) ?:?")
AVERAGE = re.compile(r"(?i)(average|avg|mean|trung b[ìi]nh|tb|cộng) ?:?")
TOP_ROWS = 2 * MARGIN_ROWS
BOTTOM_ROWS = 10


@dataclass(frozen=True, eq=False)
class Layout:
    header_line: int  # 0 when there is no header
    header: list[str]  # one cell a column, possibly empty
    body: pd.DataFrame
    notes: list[Note]


class _Rows:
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


class _Top(_Rows):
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
        return row + 1 if row + 1 < last and self._names_groups(row) else row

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
        if row >= len(self.lines) - 1 or self.number[row].any() or self.used.sum() < 2:
            return False
        marks_only = all(
            re.fullmatch(r"[-–—:]+|\(.*\)|\[.*\]", cell) for cell in self.text[row][self.filled[row]]
        )
        no_labels = not self.word[row, ~self.numeric].any()
        return bool(
            self.numeric.any() and (marks_only or self.word[row, self.numeric].sum() >= 2 - no_labels)
        )


def find_layout(grid: Grid, header_line: int | None, delimited: bool) -> Layout:
    """Split a grid into header and body. `header_line` overrules the search, and 0 says there is none."""
    top = _Top(grid.cells)
    start = top.first_row()
    if header_line:
        if header_line not in top.lines:
            raise TableError("no_such_line", line=header_line)
        start = int(np.searchsorted(top.lines, header_line))
    has_header = top.is_header(start) if header_line is None else header_line > 0
    notes = [note("title", count=start, **top.quote(0))] if start else []
    header = list(top.text[start]) if has_header else [""] * grid.cells.shape[1]
    if not has_header:
        notes.append(note("no_header"))
    first = start + has_header
    if has_header and top.is_units(first):
        notes.append(note("units_row", **top.quote(first)))
        first += 1
    body = grid.cells.iloc[first:]
    if has_header:
        body = _without_repeated_header(body, grid.cells.iloc[start], notes)
    body = _without_footer(body, top, notes)
    if body.empty:
        raise TableError("header_only")
    if delimited:
        fields = grid.fields[body.index]
        expected = int(grid.fields.iloc[start] if has_header else fields.mode().max())
        if has_header and _has_row_names(body, fields, expected, top):
            header, expected = ["", *header[:-1]], expected + 1
        _check_widths(body, fields, min(expected, len(header)), notes)
    return Layout(int(top.lines[start]) if has_header else 0, header, body, notes)


def _without_repeated_header(body: pd.DataFrame, header: pd.Series, notes: list[Note]) -> pd.DataFrame:
    """Tables that were joined end to end bring their header along."""
    suspects = body[body.iloc[:, 0] == header.iloc[0]]
    repeats = suspects.index[(suspects == header).all(axis=1)]
    if repeats.empty or len(header) == 1:
        return body
    notes.append(note("repeated_header", count=len(repeats), line=int(repeats[0])))
    return body.drop(index=repeats)


def _without_footer(body: pd.DataFrame, top: _Top, notes: list[Note]) -> pd.DataFrame:
    """Leave out totals, and remarks in a cell of their own, at the end of the table."""
    if len(body) < 2:
        return body
    bottom = _Rows(body.iloc[1:].tail(BOTTOM_ROWS))
    count = 0
    for row in reversed(range(len(bottom.lines))):
        column = int(bottom.filled[row].argmax())
        label = bottom.text[row, column]
        lone = bottom.filled[row].sum() == 1 and bottom.word[row, column] and top.used.sum() > 1
        sums = TOTAL.fullmatch(label) or (top.numeric[column] and AVERAGE.fullmatch(label))
        only_numbers = bottom.word[row].sum() == 1 and bottom.number[row].any()
        if (
            not (lone or (sums and (only_numbers or top.numeric[column])))
            or (body[column] == label).sum() > 1
        ):
            break
        count += 1
    if count:
        notes.append(note("footer", count=count, **bottom.quote(-count)))
    return body.iloc[: len(body) - count]


def _has_row_names(body: pd.DataFrame, fields: pd.Series, expected: int, top: _Top) -> bool:
    """R leaves its row names out of the header, so every row is one cell longer."""
    if body.shape[1] != expected + 1 or (fields != expected + 1).any() or not body[0].is_unique:
        return False
    return not top.numeric[0] or body[0].tolist() == [str(row + 1) for row in range(len(body))]


def _check_widths(body: pd.DataFrame, fields: pd.Series, expected: int, notes: list[Note]) -> None:
    """A cell beyond the last column means that a row has slipped, and nobody can tell where."""
    beyond = body.iloc[:, expected:].map(str.strip).ne("").any(axis=1)
    if beyond.any():
        line = int(body.index[beyond][0])
        raise TableError("long_row", line=line, count=int(fields[line]), expected=expected)
    short = fields.index[fields < expected]
    if len(short):
        notes.append(note("short_rows", count=len(short), line=int(short[0]), expected=expected))
