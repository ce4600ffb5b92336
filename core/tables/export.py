"""The visitor's sheet, every cell as it was, with each row's probability and class beside it."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal

import numpy as np

from ..dataset import Dataset
from .grid import Progress
from .limits import MEGABYTE
from .model import TableModel
from .reader import Table
from .spreadsheet import Cell, write_xlsx

# After a separator too: a spreadsheet that expects the other separator starts a new cell there.
FORMULA_START = re.compile(r"(^\s*|[,;\t\r\n][\s\"]*)([=＝@＠]|[-+＋－](?![-\d.,% ]*$))")
STORED_NUMBER = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d*[1-9])?(?:e[-+]\d+)?", re.ASCII)  # as `unpack` writes it
STORED_DATE = re.compile(r"\d{4}-\d\d-\d\d( \d\d:\d\d:\d\d)?")
# With no zeros in front, and no more digits than a spreadsheet shows in full.
NUMBER = {
    mark: re.compile(
        rf"(?=.{{,16}}$) *(-?(?:0|[1-9]\d{{,10}}|[1-9]\d{{,2}}(?:[{other}]\d{{3}})+))(?:[{mark}](\d+))? *",
        re.ASCII,
    )
    for mark, other in (".,", ",.")
}


def predictions_xlsx(
    table: Table,
    dataset: Dataset,
    model: TableModel,
    headings: tuple[str, str],
    progress: Progress | None = None,
) -> bytes:
    rows = _rows(table, dataset, model, headings, progress)
    header = _place(table, table.header_lines[0]) if table.header_lines else 0
    return write_xlsx({table.read_as.sheet or headings[1]: rows}, bold_row=header)


def predictions_csv(
    table: Table,
    dataset: Dataset,
    model: TableModel,
    headings: tuple[str, str],
    decimal: str = ".",
    progress: Progress | None = None,
) -> bytes:
    """UTF-8 with the mark that Excel needs. Where the decimal mark is a comma, Excel expects semicolons."""

    def written(cell: Cell) -> str:
        if isinstance(cell, str):  # an apostrophe in front keeps `=1+1` from running as a formula
            return cell and '"' + FORMULA_START.sub(r"\1'\2", cell).replace('"', '""') + '"'
        return str(cell).replace(".", decimal)

    file = io.BytesIO()
    file.write("\ufeff".encode())
    for row in _rows(table, dataset, model, headings, progress):
        file.write(((";" if decimal == "," else ",").join(map(written, row)) + "\r\n").encode())
    return file.getvalue()


def export_bytes(table: Table, form: str) -> int:
    """The most memory that writing `xlsx` or `csv` takes. XlsxWriter holds every cell as an object."""
    grid = table.grid
    text = sum(map(grid.size, range(grid.width)))
    cells = len(grid) * (grid.width + 2)
    return 2 * MEGABYTE + (220 * cells + 4 * text if form == "xlsx" else 2 * text + 100 * len(grid))


def _place(table: Table, line: int) -> int:
    """A workbook's rows keep their numbers. Text loses its empty lines, and Excel's `sep=` line."""
    if table.sheets:
        return line - 1
    return int(np.searchsorted(table.grid.lines, line)) - _declares_separator(table)


def _declares_separator(table: Table) -> bool:
    return not table.sheets and table.grid.rows([0])[0][0].startswith("sep=")


def _rows(
    table: Table, dataset: Dataset, model: TableModel, headings: tuple[str, str], progress: Progress | None
) -> Iterator[list[Cell]]:
    grid, (negative, positive) = table.grid, dataset.sides
    probabilities = np.full(len(grid), np.nan)
    probabilities[table.layout.rows] = model.probabilities(dataset.features)
    marks = {c.position: c.decimal for c in table.columns.values() if c.kind == "number" or not table.sheets}
    ways = [(marks.get(i), grid.origin.stored.get(i, set())) for i in range(grid.width)]
    if not table.header_lines:
        names = {column.position: name for name, column in table.columns.items()}
        yield [*(names.get(i, "") for i in range(grid.width)), *headings]
    last = 0
    for start, stop in zip(grid.starts, grid.starts[1:], strict=False):
        rows = range(start or _declares_separator(table), stop)
        for line, p, cells in zip(
            grid.lines[rows].tolist(), probabilities[rows].tolist(), grid.rows(rows), strict=True
        ):
            yield from [[]] * (line - last - 1 if table.sheets else 0)
            last = line
            if line in table.header_lines:
                header = ["", *cells[:-1]] if table.layout.row_names else cells
                yield [*header, *(headings if line == table.header_lines[0] else ("", ""))]
            else:
                added = ("", "") if p != p else (Decimal(f"{p:.6f}"), positive if p >= 0.5 else negative)
                yield [*(cell and _typed(cell, *way) for cell, way in zip(cells, ways, strict=True)), *added]
        if progress:
            progress(stop / len(grid))


def _typed(cell: str, decimal: str | None, stored: set[str]) -> Cell:
    """A number or a date where nothing is lost by that; else the text, such as `007`, `90%` or `Vắng`."""
    if "number" in stored and STORED_NUMBER.fullmatch(cell):
        return Decimal(cell)
    if "date" in stored and (day := STORED_DATE.fullmatch(cell)):
        with suppress(ValueError):
            return (datetime if day[1] else date).fromisoformat(cell)
    if decimal and (found := NUMBER[decimal].fullmatch(cell) or NUMBER[",."[decimal == ","]].fullmatch(cell)):
        return Decimal(re.sub("[.,]", "", found[1]) + "." + (found[2] or ""))
    return cell
