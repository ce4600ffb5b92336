"""Writing an XLSX workbook in memory, in which text always stays text."""

from __future__ import annotations

import io
import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from functools import cache

import xlsxwriter

from .notes import TableError

XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
LONGEST_TEXT, LONGEST_LINK, LONGEST_NAME = 32_767, 2_079, 31  # Excel's limits


@dataclass(frozen=True)
class Link:
    url: str
    text: str


Cell = str | float | Decimal | date | Link | None


def write_xlsx(sheets: Mapping[str, Iterable[Iterable[Cell]]], bold_row: int | None = 0) -> bytes:
    """A workbook of these sheets. A `Decimal` shows the places that it has; None and NaN are empty cells."""
    file = io.BytesIO()
    book = xlsxwriter.Workbook(file, {"in_memory": True, "remove_timezone": True})
    style = cache(lambda pattern: book.add_format({"num_format": pattern}))
    for name, rows in sheets.items():
        sheet = book.add_worksheet(_legal_name(name, book.sheetnames))
        if bold_row is not None:
            sheet.set_row(bold_row, None, book.add_format({"bold": True}))
            sheet.freeze_panes(1 if bold_row == 0 else 0, 0)
        widths: dict[int, int] = {}
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                if isinstance(cell, Link):
                    fits = len(cell.url) <= LONGEST_LINK and re.match("https?://", cell.url)
                    cell = cell.text if fits and sheet.write_url(row, column, cell.url) == 0 else cell.url
                if isinstance(cell, str):
                    _write_text(sheet, row, column, cell)
                elif isinstance(cell, date):
                    clock = " hh:mm:ss" if isinstance(cell, datetime) else ""
                    sheet.write_datetime(row, column, cell, style("yyyy-mm-dd" + clock))
                elif isinstance(cell, Decimal) and (places := re.fullmatch(r".*\.(\d*0)", str(cell))):
                    sheet.write_number(row, column, float(cell), style("0." + "0" * len(places[1])))
                elif cell is not None and math.isfinite(cell):
                    sheet.write(row, column, cell if isinstance(cell, bool) else float(cell))
                if (bold_row or 0) <= row < 200:
                    widths[column] = max(widths.get(column, 8), len(str(cell)))
        for column, width in widths.items():
            sheet.set_column(column, column, min(width, 40) + 2)
    book.close()
    return file.getvalue()


def _write_text(sheet: xlsxwriter.worksheet.Worksheet, row: int, column: int, text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise TableError("cell_too_long", limit=LONGEST_TEXT)
    if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter would take it for its own markup
        sheet.write_rich_string(row, column, text[0], text[1], text[2:])
    elif text:
        linked = column in sheet.hyperlinks.get(row, ())
        sheet.write_string(row, column, text, sheet.default_url_format if linked else None)


def _legal_name(name: str, taken: Iterable[str]) -> str:
    stem = legal = re.sub(r"[\[\]:*?/\\\x00-\x1f]", " ", name)[:LONGEST_NAME].strip("' ") or "1"
    copy = 1
    while legal.lower() in map(str.lower, taken):
        copy += 1
        legal = f"{stem[: LONGEST_NAME - 6]} ({copy})"
    return legal
