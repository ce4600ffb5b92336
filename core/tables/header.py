"""Telling titles, the header and what stands under it from data, by comparing a row with those below."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile

import numpy as np

from ..engine.arrays import Bools, Ints
from .aside import names_a_column
from .limits import MARGIN_ROWS
from .notes import TableError
from .survey import Survey

TOP_ROWS = 2 * MARGIN_ROWS
UNIT = re.compile(
    r"(?i)[-–—:%$€₫]+|\(.*\)|\[.*\]|°.|\w+/\w+[²³]?|[kcmµ]?[gml][²³23]?|m?s|min|h|hours?|days?|years?"
    r"|usd|vn[dđ]|đồng|triệu|giờ|ngày|năm|tuổi|điểm"
)
LINKING_WORDS = {"of", "the", "for", "is", "are", "and", "của", "và", "là"}
TYPE = re.compile(
    r'continuous|discrete|string|[cds]|class|meta|ignore|\{".*\}'
)  # as Orange and Qualtrics write them


@dataclass
class Header:
    start: int  # its first row, or the first row of data if there is no header
    names: list[str]
    rows: list[int] = field(default_factory=list)
    under: list[str] = field(default_factory=list)  # why each of the next rows is no data


def find_header(sheet: Survey, line: int | None) -> Header:
    """`line` overrules the search, and 0 says that there is no header."""
    top = _Top(sheet)
    if line and line not in sheet.lines:
        raise TableError("no_such_line", line=line)
    start = int(np.searchsorted(sheet.lines, line)) if line else top.best_header() if line is None else None
    if start is None:
        first = next((row for row in top.range if top.is_wide(row) or top.numbers(row).any()), 0)
        return Header(first, [""] * sheet.grid.width)
    if start >= len(top.range):
        return Header(start, sheet.text([start])[0], [start])
    return top.header_at(start, chosen=bool(line))


class _Top:
    def __init__(self, sheet: Survey) -> None:
        self.sheet, self.count = sheet, min(len(sheet.lines), TOP_ROWS)
        self.range = range(min(self.count, MARGIN_ROWS))
        self.text = np.array(sheet.text(np.arange(self.count)), dtype=object)
        self.filled, self.used, self.numeric = sheet.filled, sheet.used, sheet.numeric
        self.labels = self.used & ~self.numeric
        steps = np.diff(sheet.lines[: self.count], append=0)
        self.gaps = steps > max(1, np.median(steps[-2 - len(steps) // 2 :]))  # an empty line follows

    def cells(self, row: int) -> list[str]:
        return list(self.text[row][self.filled[row]])

    def numbers(self, row: int) -> Bools:
        return self.sheet.number[row] & self.numeric

    def all_words(self, row: int) -> bool:
        """Whether a row has words, and no numbers, in the columns of numbers."""
        return bool(self.sheet.word[row, self.numeric].any() and not self.numbers(row).any())

    def recurs(self, row: int) -> Bools:
        """Which of a row's words come again lower down. A copy of the whole row does not count."""
        same = self.sheet.value[row + 1 :][: 10 * TOP_ROWS] == self.sheet.value[row]
        below = same[
            ~same.all(axis=1) & (self.sheet.number[row + 1 :][: len(same)].any(axis=1) | ~self.numeric.any())
        ]
        return below.any(axis=0) & self.filled[row] & ~self.numbers(row)

    def width(self, row: int) -> float:
        """The share of the columns in use to which a row gives different names. An index needs none."""
        names = self.text[row][self.used]
        index = not names[0] and all(names[1:])
        return (len(set(names) - {""}) + index) / len(names)

    def is_wide(self, row: int) -> bool:
        filled, used = self.filled[row].sum(), self.used.sum()
        declared = self.cells(row)[:1] and self.cells(row)[0].startswith("sep=")
        return bool((filled > max(1, used / 3) or self.width(row) == 1) and not declared)

    def novelty(self, row: int) -> float:
        """Above 0 for a row that is unlike the rows below it, and below 0 for one that is like them."""
        sheet, recurs = self.sheet, self.recurs(row)
        words = np.where(recurs, -1, np.where(self.numeric, 1, sheet.repeats))[sheet.word[row] & self.used]
        columns = np.flatnonzero(self.numbers(row) & self.used)
        values, later = sheet.value[row, columns], sheet.typical[sheet.typical > row][:TOP_ROWS]
        below = np.where(sheet.number[np.ix_(later, columns)], sheet.value[np.ix_(later, columns)], np.nan)
        low, high = np.fmin.reduce(below, initial=np.inf), np.fmax.reduce(below, initial=-np.inf)
        year = (values % 1 == 0) & (abs(values - 2000) <= 100) & ((high < 1000) | (low > 3000))
        far = (len(later) >= 5) & (np.maximum(low - values, values - high) > high - low)
        counting = len(values) > 1 and (np.diff(values) == 1).all()
        if counting and (abs(values[0] - 2000) <= 100 or (values[0] == 0 and self._as_pandas_writes(row))):
            return float(words.sum() + len(values))
        named = any(map(names_a_column, self.cells(row)))
        numbers = np.where(year | (far & named), 1, 0 if counting and len(words) else -1) * bool(len(words))
        return float(words.sum() + numbers.sum() + named / 2) if len(words) else -len(values)

    def _as_pandas_writes(self, row: int) -> bool:
        return not self.sheet.word[row].any() and (self.numbers(row).sum() > 2 or not self.filled[row, 0])

    def best_header(self) -> int | None:
        """The row that names the columns best. Each row of data above it counts against it."""
        scores: dict[int, float] = {}
        data = 0
        for row in filter(self.is_wide, self.range):
            novelty, words, recurs = self.novelty(row), self.all_words(row), self.recurs(row)
            gap = self.gaps[row - 1] and self.filled[row].sum() > self.filled[:row].sum(axis=1).max()
            if not scores and not data:
                labels = not self.numeric.any() and recurs[self.used].mean() <= 0.5
                fits = labels or novelty > 0 or (words and not recurs[self.numeric].any())
                fits = fits or (novelty == 0 and self.sheet.word[row, self.numeric].any())
            elif self.numeric.any():
                fits = words or (novelty > 0 and not data and not self.sheet.word[row, self.numeric].any())
                fits = fits and (not data or (self._span(row) > 0.75 and not recurs.any()))
            else:
                fits = not recurs.any() and (gap or (not data and novelty > 0))
            if fits:
                sure = self.sheet.repeats[self.used].min() > 0.3  # among words alone, new ones then stand out
                later = 0.001 if words and self.used.sum() > 1 else -0.03 if sure else -0.12
                against = 0.15 * min(data, 2) + 0.2 * recurs.any()
                scores[row] = self._score(row) + later * len(scores) - against
            data += not fits and not self._is_remark(row)
            if data > 3 and not self.gaps[row : row + 12].any():  # as after the details of an export
                break
        return max(scores, key=scores.__getitem__, default=None)

    def _span(self, row: int) -> float:
        """Its width, together with a row below that goes on with the names."""
        joined = row + 2 < self.count and self._continues(row, row + 1)
        return float(self.filled[row : row + 2, self.used].any(axis=0).mean()) if joined else self.width(row)

    def _is_sentence(self, row: int) -> bool:
        first, *rest = cells = self.cells(row)
        capital = first[:1].isupper() and len(rest) > 1 and all(cell[:1].islower() for cell in rest)
        return capital or cells[-1].endswith((".", "?"))

    def _score(self, row: int) -> float:
        cells = self.cells(row)
        remark = cells[0].startswith("# ") or 0 < sum(cell.endswith(":") for cell in cells) < len(cells)
        faults = [
            (0.4, remark),
            (0.4, self._is_units(row)),
            (0.3, self.gaps[row]),
            (0.2, self.sheet.word[row, self.numeric].any() and self.numbers(row).any()),
            (0.2, any(cell in LINKING_WORDS for cell in cells)),
            (0.05, self._is_sentence(row)),
            (-0.1, any(map(names_a_column, cells))),
        ]
        return self._span(row) - sum(weight for weight, found in faults if found)

    def header_at(self, row: int, chosen: bool) -> Header:
        """With the rows above and below that name columns too, as where cells are merged."""
        start = row
        for above in () if chosen else range(row - 1, max(row - 3, -1), -1):
            blank = self.used & ~self.filled[above + 1 : row + 1].any(axis=0)
            if self.gaps[above] or (self.filled[above].sum() < 2 and above == row - 2):
                break
            if len(self.cells(above)) > 1 and self.filled[above, blank].any() and not self._is_title(above):
                start = above
        while row + 2 < self.count and self._continues(start, row + 1):
            row += 1
        names = list(self.text[start])
        if start == row and not chosen and start and self._groups(start - 1):
            start -= 1
            clear = [names.count(name) == 1 and not self.sheet.number[row, i] for i, name in enumerate(names)]
            names = list(np.where(clear | ~self.filled[row], self.text[row], _join(self.text[start], names)))
        else:
            for lower in range(start + 1, row + 1):
                names = _join(names, self.text[lower])
        return Header(start, names, list(range(start, row + 1)), self._under(row + 1))

    def _is_remark(self, row: int) -> bool:
        return any(cell.endswith(":") for cell in self.cells(row))

    def _is_title(self, row: int) -> bool:
        return self._is_remark(row) or max(map(len, self.cells(row))) > 30

    def _groups(self, row: int) -> bool:
        """Whether a row tells apart names below it that are numbers, or that come twice."""
        below = self.cells(row + 1)
        unclear = len(set(below)) < len(below) or self.sheet.number[row + 1].any()
        apart = self.gaps[row] or self._is_title(row)
        return bool(unclear and self.filled[row, self.sheet.first + 1 :].any() and not apart)

    def _continues(self, start: int, row: int) -> bool:
        """Whether a row names columns that the one above left blank, and is blank under the others."""
        upper, lower = self.filled[row - 1], self.filled[row]
        if not (lower & ~upper & (upper.cumsum() > 0)).any() or self.recurs(row)[self.labels].any():
            return False
        named = self.filled[start:row].any(axis=0) & self.used
        single = named & np.append(self.filled[start, 1:] | ~self.used[1:], True) & self.filled[start]
        blank = not lower[named.argmax()] or (single.any() and not lower[single].any())
        return bool(blank or (self.all_words(row) and (lower & ~upper & self.numeric).any()))

    def _is_units(self, row: int) -> bool:
        cells = self.cells(row)
        return all(map(UNIT.fullmatch, cells)) or all(map(TYPE.fullmatch, cells))

    def _under(self, first: int) -> list[str]:
        """The reasons for the rows between the header and the data."""
        reasons = [self._why_no_data(row) for row in range(first, min(first + 3, self.count - 1))]
        while "" in reasons or (reasons and reasons[-1] is None):
            reasons.pop()
        return [reason or "header_note" for reason in reasons]

    def _why_no_data(self, row: int) -> str | None:
        """A reason; "" for data; None for a row of words that may be either."""
        sheet, filled = self.sheet, self.filled[row]
        later = sheet.typical[sheet.typical > row][:TOP_ROWS]
        if self.used.sum() < 2 or not len(later):
            return ""
        if self._numbers_the_columns(row, later):
            return "column_numbers"
        if self.recurs(row)[self.labels].any():
            return ""
        if self.numbers(row).any():
            return "weights" if self._gives_weights(row, later) else ""
        if self._is_units(row):
            return "header_note" if TYPE.fullmatch(self.cells(row)[0]) else "units"
        if self.all_words(row) and self.labels.any() and not sheet.word[row, self.labels].any():
            return "units" if filled.sum() > 1 or not filled[sheet.first] else ""
        over_numbers = set(self.text[row][sheet.word[row] & self.numeric])
        names = len(over_numbers) > 1 if self.numeric.any() else self.novelty(row) >= 1.5
        student = self.labels[sheet.first] and self._is_sentence(row)  # such as An, absent, ill
        return "header_note" if names and self.width(row) == 1 and not student else None

    def _numbers_the_columns(self, row: int, later: Ints) -> bool:
        """1, 2, 3, … across, perhaps after A, B. Among numbers alone it takes another sign."""
        sheet, cells = self.sheet, [cell.strip("()[]-") for cell in self.cells(row)]
        letters = len(list(takewhile(str.isalpha, cells)))
        pattern = [*"ABCD"[:letters], *map(str, range(1, len(cells) - letters + 1))]
        if cells != pattern or letters == 1 or len(cells) - letters < min(3, self.used.sum()):
            return False
        values = sheet.value[later]
        third = [
            len(set(below) | {cell}) == 3 > len(set(below)) for cell, *below in sheet.value[[row, *later]].T
        ]
        restarts = values[:3, sheet.first].tolist() == [1, 2, 3]
        odd = (self.filled[row] & ~self.numbers(row)).any() and not self.recurs(row).any()
        return bool(odd or restarts or (len(later) > 5 and any(third)))

    def _gives_weights(self, row: int, later: Ints) -> bool:
        """Percentages above plain marks; or two signs, such as shares of a whole and no student's name."""
        sheet, columns = self.sheet, self.numbers(row)
        values, lacks = sheet.value[row, columns], ~self.filled[row] & self.filled[later].all(axis=0)
        whole = len(values) > 1 and (values > 0).all() and np.isclose(values.sum(), [1, 100]).any()
        most = len(values) > 1 and (values >= sheet.value[later].max(axis=0)[columns]).all()
        text = self.text[[row, *later[later < self.count][:5]]][:, columns]
        if all("%" in cell and "%" not in "".join(below) for cell, *below in text.T):
            return bool(whole or lacks.any())
        keyless = bool(lacks[sheet.first] and (sheet.numbered or self.labels[sheet.first]))
        if sheet.numbered and columns[sheet.first]:
            return False
        return sum([bool(whole or most), keyless, bool((lacks & self.labels)[sheet.first + 1 :].any())]) >= 2


def _join(upper: Iterable[str], lower: Iterable[str]) -> list[str]:
    """`Marks` over `mid` and `final` gives `Marks mid` and `Marks final`."""
    names, group = [], ""
    for above, below in zip(upper, lower, strict=True):
        group = above or group
        names.append(f"{group} {below}".strip() if below and below != above else above)
    return names
