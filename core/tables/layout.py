"""Where the table is in a grid: titles above it, its header, and totals below it."""

from __future__ import annotations

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd

from .grid import Grid
from .header import Rows, Top
from .notes import Note, TableError, note

TOTAL = re.compile(r"(?i)((grand )?totals?|sum|t[ổo]ng( c[ộo]ng| s[ốo])?) ?:?")
AVERAGE = re.compile(r"(?i)(average|avg|mean|trung b[ìi]nh|tb|cộng) ?:?")
REMARK = re.compile(r":|^[*(`]|(\S+ ){5}")
BOTTOM_ROWS = 10


@dataclass(frozen=True, eq=False)
class Layout:
    header_line: int  # 0 when there is no header
    header: list[str]  # one cell a column, possibly empty
    body: pd.DataFrame
    notes: list[Note]


def find_layout(grid: Grid, header_line: int | None, delimited: bool) -> Layout:
    """Split a grid into header and body. `header_line` overrules the search, and 0 says there is none."""
    top = Top(grid.cells)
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
    if has_header and top.continues_header(first):
        header = top.joined_names(start)
        notes.append(note("two_header_rows", line=int(top.lines[first])))
        first += 1
    elif has_header and top.is_units(first):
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


def _without_footer(body: pd.DataFrame, top: Top, notes: list[Note]) -> pd.DataFrame:
    """Leave out totals, and remarks in a cell of their own, at the end of the table."""
    if len(body) < 2:
        return body
    bottom = Rows(body.tail(BOTTOM_ROWS))
    count = 0
    for row in reversed(range(1, len(bottom.lines))):
        column = int(bottom.filled[row].argmax())
        label, among_numbers = bottom.text[row, column], top.numeric[column]
        lone = bottom.filled[row].sum() == 1 and bottom.word[row, column] and top.used.sum() > 1
        only_numbers = bottom.word[row].sum() == 1 and bottom.number[row].any()
        sums = (among_numbers or only_numbers) and TOTAL.fullmatch(label)
        sums = sums or (among_numbers and AVERAGE.fullmatch(label))
        if not (lone or sums) or (body[column] == label).sum() > 1:
            break
        after_gap = bottom.lines[row] > bottom.lines[row - 1] + 1
        if (
            sums or among_numbers or after_gap or REMARK.search(label)
        ):  # else it may be a student with no marks
            count = len(bottom.lines) - row
    if count:
        notes.append(note("footer", count=count, **bottom.quote(-count)))
    return body.iloc[: len(body) - count]


def _has_row_names(body: pd.DataFrame, fields: pd.Series, expected: int, top: Top) -> bool:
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
