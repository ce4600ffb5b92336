"""What each cell of a grid holds, and what most rows hold. The data is the rows that agree with that."""

from __future__ import annotations

import numpy as np
import pandas as pd

from ..engine.arrays import Bools, Ints
from .columns import MISSING, MISSING_NUMBER
from .grid import Grid, Progress, tidy
from .numbers import read_numbers

EMPTY, GAP, NUMBER, WORD, SUMMARY_WORD = range(5)  # a gap is a cell such as NA
TOTAL = r"(?:sub-? ?)?totals?|sum|t[ổo]ng c[ộo]ng|tổng|cộng"
STATISTIC = (
    r"averages?|avg|mean|median|std|max(?:imum)?|min(?:imum)?|highest|lowest"
    r"|trung b[ìi]nh|đ?tbc?|(?:cao|thấp) nhất"
)


class Survey:
    """Matrices with an entry for each cell, then vectors with one for each column."""

    def __init__(self, grid: Grid, progress: Progress) -> None:
        self.grid, self.lines = grid, grid.lines
        self.kind = np.zeros((len(grid), grid.width), np.int8, order="F")
        self.value = np.zeros(self.kind.shape, order="F")  # a number, or the hash of a word
        for start, stop in zip(grid.starts, grid.starts[1:], strict=False):
            self._look(start, stop)
            progress(stop / len(grid))
        self.measure(np.arange(len(grid)))

    def _look(self, start: int, stop: int) -> None:
        codes, spellings = pd.factorize(self.grid.cells(np.arange(start, stop), range(self.grid.width)))
        text = tidy(pd.Series(spellings))
        numbers = read_numbers(text)
        value = numbers.values("," if numbers.marks == {","} else ".")
        words = text[~numbers.found]
        value[~numbers.found] = [hash(word) % 2**52 for word in words.str.lower().tolist()]
        kind = np.full(len(text), NUMBER)
        gap = words.str.fullmatch(f"{MISSING}|{MISSING_NUMBER}")
        summary = words.str.contains(f"(?i)^(?:[^ ]+ ){{0,2}}(?:{TOTAL}|{STATISTIC})(?:$|[ :.])")
        kind[~numbers.found] = np.select([words == "", gap, summary], [EMPTY, GAP, SUMMARY_WORD], WORD)
        self.kind[start:stop] = kind[codes].reshape(self.grid.width, -1).T
        self.value[start:stop] = value[codes].reshape(self.grid.width, -1).T

    def measure(self, rows: Ints) -> None:
        """Measure the typical rows among these: the well filled, with a number if many have one."""
        self.filled, self.number, self.word = self.kind > EMPTY, self.kind == NUMBER, self.kind >= WORD
        fill = self.filled.sum(axis=1)[rows]
        typical = rows[fill > np.quantile(fill, 0.75) / 2]
        with_number = typical[self.number.any(axis=1)[typical]]
        self.typical: Ints = with_number if len(with_number) >= len(typical) / 3 else typical
        numbers, words = (cells[self.typical].sum(axis=0) for cells in (self.number, self.word))
        self.share = self.filled[self.typical].mean(axis=0)
        self.used: Bools = self.share >= min(0.5, self.share.max())
        self.numeric: Bools = (numbers >= words) & (numbers > 0)
        self.first = int(self.used.argmax())
        self.ordinary = np.zeros_like(self.filled)  # words that another typical row has in the same column
        self.repeats = np.zeros(self.grid.width)  # the share of a column's cells that repeat an earlier one
        for column in np.flatnonzero(self.share):
            if self.numeric[column] and column != self.first:
                continue
            codes, distinct = pd.factorize(self.value[:, column])
            known = self.typical[self.filled[self.typical, column]]
            counts = np.bincount(codes[known], minlength=len(distinct))
            self.repeats[column] = 1 - np.count_nonzero(counts) / len(known)
            others = counts[codes]
            others[known] -= 1
            self.ordinary[:, column] = (others > 0) & self.word[:, column] & ~self.numeric[column]
        keys = self.value[self.typical, self.first][self.number[self.typical, self.first]]
        self.numbered = len(keys) > 2 and bool(np.mean(keys[1:] == keys[:-1] + 1) > 0.7)  # 1, 2, 3, …

    def fill_merged(self, rows: Ints) -> None:
        for column in {left for _, _, left, _ in self.grid.origin.merged if left < self.grid.width}:
            for cells in (self.kind, self.value):
                cells[rows, column] = cells[self.grid.unmerged(rows, column), column]

    def text(self, rows: Ints | list[int]) -> list[list[str]]:
        return self.grid.rows(rows, tidied=True)
