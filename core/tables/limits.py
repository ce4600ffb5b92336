"""How large a table may be."""

from __future__ import annotations

from .notes import TableError

MEGABYTE = 1024 * 1024
MAX_BYTES = 50 * MEGABYTE
MAX_ROWS = 500_000
MAX_COLUMNS = 500
MAX_CELLS = 10_000_000
MAX_LINES = 3_000_000  # empty ones too: a spreadsheet may save a million of those
MARGIN_ROWS = 50  # room for titles, the header and totals, until it is known which rows are data


def check_size(rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise TableError("too_many_columns", limit=MAX_COLUMNS)
    if rows > MAX_ROWS:
        raise TableError("too_many_rows", limit=MAX_ROWS)
    if rows * columns > MAX_CELLS:
        raise TableError("too_many_cells", limit=MAX_CELLS)
