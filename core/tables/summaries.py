"""Rows that sum up other rows: totals, subtotals, averages.

A student's marks can equal the mean by accident. So a row that agrees is given a rough chance of being an
accident, which falls with every digit that agrees and with every other sign: its label, or a cell it lacks.
"""

from __future__ import annotations

import re
from collections import Counter

import numpy as np
import pandas as pd

from ..engine.arrays import Bools, Floats, Ints
from .grid import tidy
from .survey import STATISTIC, SUMMARY_WORD, TOTAL, Survey

UNLIKELY = 2e-4  # the chance below which a row is a summary
STRONG, WEAK = 1e-3, 0.02  # what a sign multiplies the chance by
SOME_ROWS, LAST_ROWS = 1000, 12  # in a longer table, only the last rows and those with a sign are tested
MOST_WEIGHED = 250  # weighing is slow; after this many rows, a label and the arithmetic must do
NAMED = re.compile(
    rf"(?i)(?:(?:overall|class|grand|group|column|course|điểm) )?(?:({TOTAL})|{STATISTIC})"
    r"(?: (?:số|cộng|chung|lớp|điểm|học k[ìỳ]|tích l..|scores?|marks?|grade|\d+|\w))* ?[:.]?"
)

Label = tuple[int, float]  # a column, or -1 for none, and the word in it


class Summaries:
    """`found` are the summaries among `rows`. `doubtful` says that the last row was kept, but may be one."""

    def __init__(self, sheet: Survey, rows: Ints) -> None:
        self.sheet, self.rows, self.doubtful = sheet, rows, False
        self.numeric = sheet.numeric.copy()
        self.numeric[sheet.first] &= not sheet.numbered
        self.absent = (~sheet.filled | (sheet.word & sheet.numeric))[rows] & sheet.used
        self.common = self._common_words()
        self.hinted = ((sheet.kind == SUMMARY_WORD)[rows] & ~self.common).any(axis=1)
        self.hinted &= self.hinted.sum() <= LAST_ROWS + 0.4 * len(rows)  # or such words are what it is about
        self.labels: dict[int, Label] = {}  # of the summaries so far
        self.totals: set[Label] = set()
        self.weighed = 0
        self._scan(self._worth_testing())
        times = Counter(self.labels.values())  # a label that is on rows of data too is data
        uses = {column: pd.Series(sheet.value[rows, column]).value_counts() for column in dict(times.keys())}
        share = {label: count / uses[label[0]][label[1]] for label, count in times.items()}
        sure = {
            label for label in times if label[0] < 0 or share[label] > (0.5 if label in self.totals else 0.8)
        }
        self.found = [int(rows[i]) for i, label in self.labels.items() if label in sure]
        if len(rows) > 3 and self.hinted[0] and self._sums_what_follows():
            self.found.append(int(rows[0]))

    def _sums_what_follows(self) -> bool:
        sheet, first, rest = self.sheet, self.rows[0], self.rows[1:]
        columns = np.flatnonzero(sheet.number[first] & self.numeric)
        sums = [sheet.value[rest, column][sheet.number[rest, column]].sum() for column in columns]
        return bool(sums) and np.allclose(sheet.value[first, columns], sums)

    def _common_words(self) -> Bools:
        """Words that come too often, or too close together, to be the label of a subtotal."""
        common = np.zeros_like(self.absent)
        for column in np.flatnonzero(self.sheet.ordinary.any(axis=0)):
            codes, _ = pd.factorize(self.sheet.value[self.rows, column])
            often = np.bincount(codes) > len(codes) / 3
            often[codes[1:][codes[1:] == codes[:-1]]] = True
            common[:, column] = often[codes] & self.sheet.ordinary[self.rows, column]
        return common

    def _worth_testing(self) -> Ints:
        sheet, rows, place = self.sheet, self.rows, np.arange(len(self.rows))
        odd = self.absent[:, sheet.first] | (sheet.ordinary[rows] & ~self.common).any(axis=1)
        odd &= odd.sum() <= 5 * SOME_ROWS
        tested = (len(rows) <= SOME_ROWS) | (place >= len(rows) - LAST_ROWS) | self.hinted | odd
        tested &= (place >= 2) & (sheet.number & self.numeric).any(axis=1)[rows]
        for column in np.flatnonzero(self.common.any(axis=0)):  # a subtotal repeats only its group's name
            words = sheet.value[rows, column]
            tested &= ~self.common[:, column] | ((words == np.roll(words, 1)) & (words == np.roll(words, 2)))
        return np.flatnonzero(tested)

    def _scan(self, tested: Ints) -> None:
        """Compare each row with its section so far, and with the whole table so far."""
        sheet, rows = self.sheet, self.rows
        opens = np.flatnonzero(np.diff(rows) > 1) + 1  # after a row that was skipped
        stops = dict.fromkeys(opens[: 5 * SOME_ROWS].tolist(), False) | dict.fromkeys(tested.tolist(), True)
        running = np.zeros((2, 2, len(self.numeric)))  # of the section and the table: sums and counts
        done = start = 0
        for i in sorted(stops):
            if done < i:
                if done - 1 in self.labels or (done and rows[done] > rows[done - 1] + 1):
                    running[0], start = 0, done
                for top in range(done, i, SOME_ROWS):
                    part = rows[top : min(top + SOME_ROWS, i)]
                    known = sheet.number[part]
                    running += [np.where(known, sheet.value[part], 0).sum(axis=0), known.sum(axis=0)]
            done = i + (stops[i] and self._is_summary(i, start, running))

    def _is_summary(self, i: int, start: int, running: Floats) -> bool:
        sheet, row, after = self.sheet, self.rows[i], len(self.rows) - 1 - i
        counted = sheet.number[row] & self.numeric
        values = sheet.value[row, counted]
        sums, counts = running[:, 0, counted], running[:, 1, counted]
        step = 10.0 ** -np.sum([values.round(places) != values for places in range(7)], axis=0)  # last digit
        slack = np.where((step < 1) | (abs(values) >= 100) | self.hinted[i], step / 2, 0) + 1e-9 * abs(values)
        is_sum, is_mean = abs(values - sums) <= slack, abs(values - sums / counts) <= slack
        agrees = (is_sum | is_mean).all(axis=1)
        marked = self.hinted[i] or self.absent[i, sheet.first] or (i - 1 in self.labels and after < 2)
        if not agrees.any() and not (marked and (after < LAST_ROWS or self.absent[i].any())):
            return False
        label = (column := self._label(i)), sheet.value[row, column]
        self.weighed += 1
        if self.weighed > MOST_WEIGHED and after >= LAST_ROWS:
            if sheet.kind[row, column] == SUMMARY_WORD and agrees[0] and self.labels:
                self.labels[i] = label
            return i in self.labels
        chance = 1.0
        for scope, first in enumerate((start, 0)):
            above = [j for j in range(max(first, i - 200), i) if j not in self.labels]
            cells = np.ix_(self.rows[above], counted)
            if len(above) < 2 or not (known := sheet.number[cells]).any(axis=0).all():
                continue
            block = np.where(known, sheet.value[cells], np.nan)
            matches = is_sum[scope] | is_mean[scope]
            if marked and after < LAST_ROWS and column >= 0:
                others = [f(block, axis=0) for f in (np.nanmin, np.nanmax, np.nanmedian)] + [counts[scope]]
                others.append(np.nanstd(block, axis=0) * np.sqrt(counts[scope] / (counts[scope] - 1)))
                matches |= (abs(values - np.array(others)) <= slack).any(axis=0)
            each = _by_accident(values, step, block, is_sum[scope])
            signs = self._signs(i, above, counted)
            if signs == 0:
                chance = 0
            elif matches.all() or (self.hinted[i] and matches.mean() >= 0.5):
                weak = len(above) < (3 if column >= 0 else 5) or (after >= 3 and not is_sum[scope].all())
                chance = min(chance, 1 if weak and signs == 1 else signs * each[matches].prod())
        if chance < UNLIKELY * (1 if after < LAST_ROWS else min(1, 10 / len(self.rows))):
            self.labels[i] = label
        self.doubtful = after == 0 and i not in self.labels and chance < 0.3 and column >= 0
        return i in self.labels

    def _label(self, i: int) -> int:
        kinds = np.where(self.common[i] | ~self.sheet.word[self.rows[i]], 0, self.sheet.kind[self.rows[i]])
        return int(kinds.argmax()) if kinds.any() else -1

    def _signs(self, i: int, above: list[int], counted: Bools) -> float:
        """The chance that a row of data looks like this one. 0 where its label leaves no doubt."""
        sheet, column = self.sheet, self._label(i)
        lacks = self.absent[i] & (self.absent[above].mean(axis=0) <= 0.05)
        keyless = (lacks & ~self.numeric)[: counted.argmax()].any()
        chance = STRONG if keyless or (lacks.sum() > 1 and column >= 0) else WEAK if lacks.any() else 1.0
        chance *= STRONG if i - 1 in self.labels and i >= len(self.rows) - 2 else 1
        if column < 0:
            return chance
        *others, label = tidy(sheet.grid.cells(self.rows[[*above[-20:], i]], [column])).tolist()
        named, leads = NAMED.fullmatch(label), column < counted.argmax()
        if label.lower() in ("max", "min") and self.hinted[i - 1 : i + 2].sum() < 2:
            return chance  # people have these names
        total, recurs = bool(named and named[1]), sheet.ordinary[self.rows[i], column]
        closing = i >= len(self.rows) - LAST_ROWS and (self.hinted | self.absent.any(axis=1))[i + 1 :].all()
        if total:
            self.totals.add((column, sheet.value[self.rows[i], column]))
        if (
            named
            and column > sheet.first
            and not self.absent[i, sheet.first]
            and sheet.repeats[sheet.first] < 0.2
        ):
            return chance * (STRONG * WEAK if total else 1)  # it has a name or a number of its own
        if total or (named and leads):
            if lacks.any() or (closing and (total or sheet.repeats[column] < 0.2)):
                return 0
            return chance * WEAK * (STRONG if total or closing or recurs else 1)
        if self.hinted[i] and keyless:
            return 0
        sizes = set(map(len, others))
        unlike = (len(sizes) == 1 and len(label) >= sizes.pop() + 3) or label.endswith(":")
        unlike = unlike or (label.isupper() and not any(map(str.isupper, others)))
        foreign = self.hinted[i] or sheet.repeats[column] > 0.4
        return chance * (1 if not leads else STRONG if unlike or recurs else WEAK if foreign else 1)


def _by_accident(values: Floats, step: Floats, block: Floats, is_sum: Bools) -> Floats:
    """For each column, the chance that another row like those in `block` has this very value."""
    chance = np.fmin(1, np.maximum(step / (2.5 * np.nanstd(block, axis=0)), (block == values).mean(axis=0)))
    beyond = np.fmax(0, abs(values) / np.nanmax(abs(block), axis=0) - 1)  # a sum dwarfs its parts
    chance = np.where(is_sum & (beyond > 0), np.minimum(chance, 0.3) * 0.03**beyond, chance)
    return chance * np.where((step < 1) & ~(block % 1 > 0).any(axis=0), 0.05, 1)  # under whole numbers
