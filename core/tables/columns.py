"""One column: from cells of text to numbers or categories."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd

from ..engine.arrays import Bools, Ints
from .aside import MAX_CATEGORIES, why_numbers_are_aside, why_text_is_aside
from .grid import tidy
from .labels import in_order, usual_spellings
from .notes import Note, TableError, note
from .numbers import Numbers, number_label, read_numbers

Kind = Literal["number", "category", "aside"]

# `None`, `Na` and `-` can name a category, so they are missing only among numbers.
MISSING = r"|\?|NA|na|(?i:n/a|n\.a\.|nan|null|<na>|#n/a|#(?:div/0|value|ref|num|null)!|#name\?)"
MISSING_NUMBER = r"(?i:none|na|missing|[-–—.]+)"
MAX_CHOSEN_CATEGORIES = 1000
SAME_UNIT = {"đ": "₫", "vnd": "₫", "vnđ": "₫", "usd": "$"}
EXAMPLES = 5


@dataclass(frozen=True, eq=False)
class Source:
    """A column as the file has it, and how to read it."""

    name: str
    cells: pd.Series  # indexed by line
    width: int  # how many columns the table has
    unnamed_first: bool = False
    decimal: str | None = None  # for numbers like 1.250, if the column's other cells do not settle it
    merge_case: bool = True


@dataclass(frozen=True, eq=False)
class Column:
    source: Source
    kind: Kind
    values: pd.Series  # floats, a category, or the text of a column that is set aside
    notes: tuple[Note, ...]
    marks: frozenset[str] = frozenset()  # the decimal marks that its cells show
    doubt: Note | None = None  # a cell with two readings, which the column alone cannot settle


def read_column(source: Source, kind: Kind | None = None) -> Column:
    """Read a column as `kind`, or as what it looks like."""
    cells = _Cells(source)
    if kind == "number" and not cells.numbers.found.any():
        raise TableError("no_numbers", column=source.name)
    if kind == "aside":
        return cells.set_aside("chosen")
    if cells.missing.all():
        return cells.set_aside("empty")
    if kind == "number" or (kind is None and cells.mostly_numbers()):
        column = cells.as_numbers()
        values = column.values.to_numpy()
        reason = (
            None if kind else why_numbers_are_aside(source.name, values, source.unnamed_first, source.width)
        )
        return cells.set_aside(reason) if reason else column
    counts = cells.label_counts()
    if kind is None:
        labels = pd.Series(counts.index)
        if reason := why_text_is_aside(source.name, labels, counts.to_numpy(), source.unnamed_first):
            return cells.set_aside(reason)
    if len(counts) > MAX_CHOSEN_CATEGORIES:
        raise TableError(
            "too_many_categories", column=source.name, count=len(counts), limit=MAX_CHOSEN_CATEGORIES
        )
    return cells.as_categories()


class _Cells:
    """A column's distinct spellings, so that each is read once however often it occurs."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.codes, spellings = pd.factorize(source.cells)
        self.counts: Ints = np.bincount(self.codes)
        self.text = tidy(pd.Series(spellings))
        self.numbers: Numbers = read_numbers(self.text)
        self.missing = self._words_like(MISSING)
        self.no_number = self.missing | self._words_like(MISSING_NUMBER)
        self.stray = ~self.numbers.found & ~self.no_number
        marks = self.numbers.marks
        self.decimal = next(iter(marks)) if len(marks) == 1 else source.decimal or "."
        self.values = self.numbers.values(self.decimal)

    def _words_like(self, pattern: str) -> Bools:
        words = ~self.numbers.found
        words[words] = self.text[words].str.fullmatch(pattern)
        return words

    def mostly_numbers(self) -> bool:
        """A word among measurements is a slip. A `3+` that recurs among 0, 1 and 2 is a category."""
        numbers, strays = self.counts[self.numbers.found].sum(), self.counts[self.stray]
        if (
            numbers <= strays.sum()
            or len({SAME_UNIT.get(unit.lower(), unit) for unit in self.numbers.units}) > 1
        ):
            return False
        if self.numbers.found.sum() > 10:
            return True
        rare = strays.sum() <= max(1, numbers / 4) and (strays == 1).all()
        return bool(rare or strays.sum() <= numbers / 100)

    def as_numbers(self) -> Column:
        infinite = np.isinf(self.values)
        notes = self._report("missing", self.no_number) + self._report("stray_text", self.stray)
        notes += self._report("infinite", infinite)
        if self.numbers.units:
            code = "percent" if "%" in self.numbers.units else "unit"
            notes.append(note(code, column=self.source.name, cells=self.numbers.units))
        if len(self.numbers.marks) == 2:
            notes.append(note("mixed_marks", column=self.source.name))
        doubt = None
        if self.numbers.doubtful.any() and len(self.numbers.marks) != 1:
            first = int(self.numbers.doubtful.argmax())
            doubt = note(
                "two_readings",
                column=self.source.name,
                line=self._line(self.numbers.doubtful),
                cell=self.text[first],
                value=float(self.values[first]),
                point=float(self.numbers.point[first]),
                comma=float(self.numbers.comma[first]),
            )
        values = pd.Series(np.where(infinite, np.nan, self.values)[self.codes])
        return Column(self.source, "number", values, tuple(notes), self.numbers.marks, doubt)

    def label_counts(self) -> pd.Series:
        return pd.Series(self.counts[~self.missing]).groupby(self.text[~self.missing].array, sort=False).sum()

    def as_categories(self) -> Column:
        labels, missing = self.text.copy(), self.missing
        if self.mostly_numbers():  # 1 and 1.0 are one category
            exact = np.abs(self.values) < 1e15
            labels[exact] = [number_label(value) for value in self.values[exact]]
            missing = self.no_number
        labels = labels.mask(missing)
        if self.source.merge_case:
            counts = pd.Series(self.counts).groupby(labels, sort=False).sum()
            labels = labels.map(usual_spellings({str(label): count for label, count in counts.items()}))
        notes = self._report("missing", missing)
        merged = self.text.groupby(labels, sort=False)
        for label in merged.size().loc[lambda sizes: sizes > 1].index[:MAX_CATEGORIES]:
            others = tuple(cell for cell in merged.get_group(label).unique() if cell != label)
            code = "merged" if others else "merged_invisible"
            notes.append(note(code, column=self.source.name, label=label, cells=others[:EXAMPLES]))
        categories = pd.Categorical(labels, categories=in_order(labels.dropna().unique()))
        return Column(self.source, "category", pd.Series(categories[self.codes]), tuple(notes))

    def set_aside(self, reason: str) -> Column:
        values = self.text.mask(self.missing).take(self.codes).reset_index(drop=True)
        return Column(self.source, "aside", values, (note("aside", column=self.source.name, reason=reason),))

    def _report(self, code: str, which: Bools) -> list[Note]:
        """A note on these spellings, if there are any: how many cells, some examples, and the first line."""
        if not which.any():
            return []
        examples = tuple(self.text[which].unique()[:EXAMPLES])
        count = int(self.counts[which].sum())
        return [note(code, column=self.source.name, count=count, cells=examples, line=self._line(which))]

    def _line(self, which: Bools) -> int:
        return int(self.source.cells.index[int(which[self.codes].argmax())])
