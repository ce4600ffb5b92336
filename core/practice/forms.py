"""Who handed in what: from a form's export, from pasted text, and from a class list.

Nothing below a header is dropped. A row without a code, or without a number, is kept as such.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Literal

from . import hand_in
from .hand_in import Code
from .spelling import student_number, visible

MOST_ROWS = 2000
MOST_PASTED = 500 * MOST_ROWS  # characters
Row = tuple[int, Sequence[str]]  # its line in the file, and its cells. All rows have the same width.

_EMAIL = re.compile(r"[\w.+-]{1,64}@[\w-]{1,64}\.[\w.-]+")
_WHEN = re.compile(r"\d{1,4}[/.-]\d\d?[/.-]\d{1,4}|\d\d?:\d\d(?::\d\d)?(?:\s*(?:am|pm|sa|ch)\b)?", re.I)


class TooMany(ValueError):
    """More rows or codes than MOST_ROWS, or more text than they could need."""


@dataclass(frozen=True, eq=False)
class Entry:
    """One hand-in."""

    source: Literal["form", "pasted"]
    line: int
    cells: Sequence[str]
    code: Code | None
    said: str | None = None  # the student number that was typed into the form

    @property
    def person(self) -> str:
        """Whatever tells two people apart: an email, else the number, else the words around the code."""
        text = " ".join(chain.from_iterable(_around_codes(visible(cell)) for cell in self.cells)).casefold()
        if email := _EMAIL.search(text):
            return email[0]
        plain = unicodedata.normalize("NFKD", _WHEN.sub(" ", text).replace("đ", "d"))
        words = re.findall(r"\w+", "".join(c for c in plain if not unicodedata.combining(c)))
        return self.said or " ".join(word for word in words if not re.fullmatch(r"[1-9]\d{0,2}", word))


@dataclass(frozen=True)
class Form:
    columns: Sequence[str] = ()
    entries: Sequence[Entry] = ()
    number_column: int | None = None


@dataclass(frozen=True, eq=False)
class Member:
    """A row of the class list."""

    line: int
    cells: Sequence[str]
    number: str | None


@dataclass(frozen=True)
class ClassList:
    columns: Sequence[str] = ()
    members: Sequence[Member] = ()
    number_column: int | None = None


def read_form(rows: Sequence[Row]) -> Form:
    """The column of student numbers, if there is one, is the one that agrees with the codes."""
    _check_size(len(rows))
    codes = {
        line: [code for cell in cells for code, *_ in hand_in.find(visible(cell))] for line, cells in rows
    }
    first = next((i for i, (line, _) in enumerate(rows) if any(c.student for c in codes[line])), len(rows))
    columns, rows = _below_header(rows, first, lambda cells: any(map(_is_an_answer, cells)))
    named = [(cells, codes[line][0].student) for line, cells in rows if codes[line]]

    def agreement(j: int) -> tuple[int, int]:
        pairs = [(number, coded) for cells, coded in named if coded and (number := student_number(cells[j]))]
        return sum(same_but_zeros(*pair) for pair in pairs), sum(one == other for one, other in pairs)

    possible = [j for j in range(len(columns)) if not _counts_up([cells[j] for _, cells in rows])]
    column = max(possible, key=agreement, default=None)
    if column is not None and 2 * agreement(column)[0] < max(len(named), 1):
        column = None
    no_code: Sequence[Code | None] = [None]
    entries = [
        Entry("form", line, cells, code, None if column is None else student_number(cells[column]))
        for line, cells in rows
        for code in codes[line] or no_code
    ]
    _check_size(len(entries))
    return Form(columns, entries, column)


def read_pasted(text: str) -> list[Entry]:
    """An entry for each code, with the words on its lines, and for each other line that is not empty."""
    if len(text) > MOST_PASTED:
        raise TooMany(len(text))
    lines = visible(text).splitlines()
    text, starts = "\n".join(lines), [0, *accumulate(len(line) + 1 for line in lines)]
    entries, unused = [], {i for i, line in enumerate(lines) if line.strip()}
    found = list(hand_in.find(text))
    for k, (code, start, end) in enumerate(found):
        first, last = bisect_right(starts, start) - 1, bisect_right(starts, end - 1) - 1
        unused -= set(range(first, last + 1))
        before = max(starts[first], found[k - 1][2] if k else 0)
        after = end if k + 1 < len(found) and found[k + 1][1] < starts[last + 1] else starts[last + 1]
        entries.append(Entry("pasted", first + 1, [text[before:after].strip()], code))
    entries += [Entry("pasted", i + 1, [lines[i].strip()], None) for i in unused]
    _check_size(len(entries))
    return sorted(entries, key=lambda entry: entry.line)


def read_class_list(rows: Sequence[Row], handed_in: Collection[str]) -> ClassList:
    """The column of student numbers has most of those who handed in, or else the longest numbers."""
    _check_size(len(rows))
    if not rows:
        return ClassList()
    bare = {number.lstrip("0") for number in handed_in}

    def likeness(j: int) -> tuple[int, int, int]:
        numbers = {
            n for _, cells in rows if not _WHEN.fullmatch(cells[j]) and (n := student_number(cells[j]))
        }
        known = sum(number.lstrip("0") in bare for number in numbers)
        return known, sum(number in handed_in for number in numbers), sum(map(len, numbers))

    column = max(range(len(rows[0][1])), key=likeness)
    numbers = {line: student_number(cells[column]) for line, cells in rows}
    first = next((i for i, n in enumerate(numbers.values()) if n and n.lstrip("0") in bare), len(rows))
    columns, rows = _below_header(rows, first, lambda cells: bool(student_number(cells[column])))
    return ClassList(columns, [Member(line, cells, numbers[line]) for line, cells in rows], column)


def same_but_zeros(one: str, other: str) -> bool:
    """A spreadsheet drops the leading zeros of whatever it takes for a number."""
    return one.lstrip("0") == other.lstrip("0")


def _below_header(
    rows: Sequence[Row], first: int, is_data: Callable[[Sequence[str]], bool]
) -> tuple[Sequence[str], Sequence[Row]]:
    """The header is the fullest row of words above `first`, a row known to be data. Titles precede it."""
    filled = {i: sum(bool(c.strip()) for c in rows[i][1]) for i in range(first) if not is_data(rows[i][1])}
    header = max(filled, key=filled.__getitem__, default=None)
    if header is None or any(is_data(cells) and all(cells) for _, cells in rows[:header]):
        return [""] * len(rows[0][1]) if rows else [], rows
    return rows[header][1], rows[header + 1 :]


def _counts_up(cells: Sequence[str]) -> bool:
    """Whether this is the form's own numbering of its rows, which students 001 and 002 would agree with."""
    if len(cells) < 2 or not re.fullmatch(r"[1-9][0-9]?", cells[0]):
        return False
    return all(cell == str(n) for n, cell in enumerate(cells, int(cells[0])))


def _is_an_answer(cell: str) -> bool:
    """Whether this is something that a form records, and no column is called."""
    cell = cell.strip()
    return bool(_WHEN.match(cell) or _EMAIL.fullmatch(cell) or re.fullmatch(r"[A-Za-z]{0,6}\d{3}\w*", cell))


def _around_codes(text: str) -> list[str]:
    edges = [0, *(edge for _, *span in hand_in.find(text) for edge in span), len(text)]
    return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def _check_size(rows: int) -> None:
    if rows > MOST_ROWS:
        raise TooMany(rows)
