"""XLSX workbooks: from bytes to rows."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any

import openpyxl

from .grid import Grid, Row, collect
from .limits import MARGIN_ROWS, MAX_BYTES, MAX_CELLS, MAX_COLUMNS, MEGABYTE, check_size
from .notes import TableError
from .numbers import TWO_WAYS

MAX_UNPACKED = 500 * MEGABYTE  # ten million cells take about 400 MB of XML
MAX_RATIO = 100  # real sheets unpack to between 4 and 30 times their size

# openpyxl warns about styles and drawings that it skips, and may quote a visitor's cell in the log.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


class Workbook:
    """An open workbook. Its sheets are parsed as they are read, and formulas give their saved results."""

    def __init__(self, data: bytes) -> None:
        self.current: str | None = None  # the sheet that was read last
        with _parsing():
            _check_unpacked_size(data)
            self._book = openpyxl.load_workbook(
                io.BytesIO(data), read_only=True, data_only=True, keep_links=False
            )
        self.sheets = tuple(sheet.title for sheet in self._book.worksheets if sheet.sheet_state == "visible")

    def read(self, sheet: str | None) -> tuple[str, Grid]:
        """A sheet's name and cells. Unless named: the first of at least 2 × 2 cells, or else the fullest."""
        if sheet is not None and sheet not in self.sheets:
            raise TableError("no_such_sheet", sheet=sheet)
        small = []
        for name in self.sheets if sheet is None else [sheet]:
            if grid := self._grid(name):
                if min(grid.cells.shape) >= 2:
                    return name, grid
                small.append((name, grid))
        if not small:
            raise TableError("empty")
        return max(small, key=lambda found: found[1].cells.size)

    def _grid(self, name: str) -> Grid | None:
        self.current = name
        sheet: Any = self._book[name]
        sheet.reset_dimensions()  # files misstate their size
        with _parsing():
            rows = (row for row in _as_text(sheet.iter_rows(values_only=True)) if "".join(row[1]).strip())
            first = next(rows, None)
            return collect(chain([first], rows)) if first else None


@contextmanager
def _parsing() -> Iterator[None]:
    try:
        yield
    except TableError:
        raise
    except Exception as error:  # zip, zlib, XML and openpyxl each fail in ways of their own
        raise TableError("damaged_workbook") from error


def _check_unpacked_size(data: bytes) -> None:
    """Refuse a workbook that is too large from a glance at its parts, since parsing them takes minutes."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        sheets = [part for part in parts if part.filename.startswith("xl/worksheets/")]
        total = sum(part.file_size for part in parts)
        held_whole = total - sum(part.file_size for part in sheets)
        if held_whole > 2 * MAX_BYTES or total > min(MAX_UNPACKED, MAX_RATIO * len(data) + 5 * MEGABYTE):
            raise TableError("unpacks_too_large", megabytes=total // MEGABYTE)
        for part in sheets:
            rows = cells = 0
            with archive.open(part) as xml:
                while piece := xml.read(MEGABYTE):
                    rows += piece.count(b"</c></row>")
                    cells += piece.count(b"</c>")
                    check_size(rows - MARGIN_ROWS, 1)
                    if cells > MAX_CELLS + MARGIN_ROWS * MAX_COLUMNS:
                        raise TableError("too_many_cells", limit=MAX_CELLS)


def _as_text(rows: Iterable[tuple[object, ...]]) -> Iterator[Row]:
    visited = 0
    for line, row in enumerate(rows, start=1):
        visited += len(row) + 1  # formatted but empty cells cost time too
        if visited > 3 * MAX_CELLS:
            raise TableError("too_many_cells", limit=MAX_CELLS)
        yield line, ["" if value is None else _text(value) for value in row]


def _text(value: object) -> str:
    """A cell as text. The number 1.234 is written 1.2340, which nobody can take for a thousand."""
    text = str(value)
    if isinstance(value, float) and re.fullmatch(TWO_WAYS, text):
        return text + "0"
    return text.upper() if isinstance(value, bool) else text.removesuffix(" 00:00:00")
