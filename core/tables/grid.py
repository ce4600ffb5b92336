"""A file's cells as text, before anything is known about headers or types."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import pandas as pd

from .limits import MARGIN_ROWS, MAX_LINES, MAX_ROWS, check_size
from .notes import TableError

Row = tuple[int, list[str]]  # the line on which a row starts, and its cells
BATCH_CELLS = 200_000


@dataclass(frozen=True, eq=False)
class Grid:
    """The rows that are not empty, indexed by their line in the file."""

    cells: pd.DataFrame
    fields: pd.Series  # how many cells each row had, empty ones included


def collect(rows: Iterable[Row]) -> Grid:
    """Gather rows, stopping at the first one past a limit.

    Each batch is packed as soon as it is full, because a Python string takes ten times its text.
    """
    lines: list[int] = []
    fields: list[int] = []
    batch: list[list[str]] = []
    packed: list[pd.DataFrame] = []
    width = 0
    for line, row in rows:
        if line > MAX_LINES:
            raise TableError("too_many_rows", limit=MAX_ROWS)
        if not "".join(row).strip():
            continue
        lines.append(line)
        fields.append(len(row))
        while len(row) > width and not row[-1].strip():
            row.pop()
        width = max(width, len(row))
        check_size(len(lines) - MARGIN_ROWS, width)
        batch.append(row)
        if len(batch) * width >= BATCH_CELLS:
            packed.append(_pack(batch, width))
            batch = []
    if not lines:
        raise TableError("empty")
    if batch:
        packed.append(_pack(batch, width))
    cells = pd.concat(packed).fillna("").set_axis(pd.Index(lines))
    return Grid(cells, pd.Series(fields, index=cells.index))


def _pack(rows: list[list[str]], width: int) -> pd.DataFrame:
    return pd.DataFrame([row + [""] * (width - len(row)) for row in rows], dtype="str")


def tidy(cells: pd.Series) -> pd.Series:
    """Composed accents, single spaces inside, none around, and no invisible characters."""
    odd = cells.str.contains("[^!-~]")
    if not odd.any():
        return cells
    spaced = cells[odd].str.replace("[\t-\r \xa0\u2000-\u200a\u202f\u3000]+", " ", regex=True)
    visible = spaced.str.replace("[\x00-\x1f\x7f\xad\u200b\u200e\u200f\u2060\ufeff]", "", regex=True)
    return cells.mask(odd, visible.str.strip().str.normalize("NFC"))
