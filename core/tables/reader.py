"""From a file's bytes to a table: rows, then the header, then each column."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from .columns import Column, Kind, Source, read_column
from .delimited import decode, find_separator, split_rows
from .grid import Grid, collect
from .layout import Layout, find_layout
from .limits import MAX_BYTES, MEGABYTE, check_size
from .notes import Note, TableError, note
from .workbook import Workbook

PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(heic|avif)", re.DOTALL)
OTHER_FORMAT = re.compile(r'\s*(%PDF-|<\?xml|<!doctype|<html|\{\\rtf|\[?\s*\{\s*")', re.IGNORECASE)
CONTROL = re.compile("[\x00-\x08\x0e-\x19\ue000-\uf8ff]")


@dataclass(frozen=True)
class Choices:
    """How to read a file. What is left as None is worked out from the file."""

    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    header_line: int | None = None  # 0 for a table without a header
    decimal: str | None = None  # "." or ",": how to read numbers like 1.250
    merge_case: bool = True


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: dict[str, Column]
    read_as: Choices  # the choices that were made, by the caller or by the reader
    sheets: tuple[str, ...] = ()
    file_notes: tuple[Note, ...] = ()

    @cached_property
    def frame(self) -> pd.DataFrame:
        """Every column: numbers as floats, categories as categories, and those set aside as text."""
        return pd.DataFrame({name: column.values for name, column in self.columns.items()}, copy=False)

    @property
    def notes(self) -> list[Note]:
        """All that was skipped, merged or assumed."""
        columns = self.columns.values()
        doubts = [column.doubt for column in columns if column.doubt]
        return [*self.file_notes, *doubts, *(found for column in columns for found in column.notes)]

    @property
    def kinds(self) -> dict[str, Kind]:
        return {name: column.kind for name, column in self.columns.items()}

    def with_kind(self, name: str, kind: Kind) -> Table:
        """The same table with one column read again as another kind."""
        return replace(self, columns={**self.columns, name: read_column(self.columns[name].source, kind)})


def read_table(data: bytes, name: str, choices: Choices | None = None) -> Table:
    """Read CSV, TSV, pasted text or XLSX. The content tells which it is; `name` only names the table."""
    choices = choices or Choices()
    _refuse_at_a_glance(data)
    if not data.startswith(b"PK\x03\x04"):
        return _interpret(name, *_read_text(data, choices), sheets=())
    book = Workbook(data)
    try:
        sheet, grid = book.read(choices.sheet)
        choices = replace(choices, sheet=sheet, encoding=None, separator=None)
        return _interpret(name, grid, choices, book.sheets)
    except TableError as error:
        error.sheet, error.sheets = book.current, book.sheets
        raise


def _read_text(data: bytes, choices: Choices) -> tuple[Grid, Choices]:
    text, encoding = decode(data, choices.encoding)
    _refuse_other_formats(text[:4000])
    if not re.search(r"[^\s,;]", text):
        raise TableError("empty")
    separator = choices.separator or find_separator(text)
    grid = collect(split_rows(text, separator))
    return grid, replace(choices, sheet=None, encoding=encoding, separator=separator)


def _interpret(name: str, grid: Grid, choices: Choices, sheets: tuple[str, ...]) -> Table:
    layout = find_layout(grid, choices.header_line, delimited=not sheets)
    sources, notes = _sources(layout, choices)
    if choices.separator:
        notes += _line_breaks(layout.body)
    if choices.encoding in ("cp1258", "cp1252"):  # a few letters of one are other letters in the other
        notes.append(note("old_encoding", encoding=choices.encoding.replace("cp", "Windows-")))
    check_size(len(layout.body), len(sources))
    columns = {source.name: read_column(source) for source in sources}
    decimal = _settle_doubts(columns, choices)
    read_as = replace(choices, header_line=layout.header_line, decimal=decimal)
    return Table(name, columns, read_as, sheets, (*layout.notes, *notes))


def _refuse_at_a_glance(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise TableError("too_many_bytes", limit=MAX_BYTES // MEGABYTE)
    if PICTURE.match(data):
        raise TableError("picture")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise TableError("old_workbook")


def _refuse_other_formats(start: str) -> None:
    if OTHER_FORMAT.match(start) or len(CONTROL.findall(start)) > 2 + len(start) / 50:
        raise TableError("not_a_table")


def _sources(layout: Layout, choices: Choices) -> tuple[list[Source], list[Note]]:
    """Give each column a name of its own, and leave out those with neither name nor cells."""
    kept = [
        (given, cells)
        for given, (_, cells) in zip(layout.header, layout.body.items(), strict=True)
        if given or cells.str.strip().ne("").any()
    ]
    if not kept:
        raise TableError("empty")
    sources: dict[str, Source] = {}
    notes = []
    for position, (given, cells) in enumerate(kept, start=1):
        name = stem = given or f"#{position}"
        copy = 1
        while name in sources or (name != given and name in layout.header):
            copy += 1
            name = f"{stem} ({copy})"
        if given and name != given:
            notes.append(note("renamed", column=name, cell=given))
        index = position == 1 and not given and layout.header_line > 0
        sources[name] = Source(name, cells, len(kept), index, choices.decimal, choices.merge_case)
    return list(sources.values()), notes


def _line_breaks(body: pd.DataFrame) -> list[Note]:
    """Two stray quotation marks make one cell of all the rows between them."""
    before_gap = body[np.diff(body.index, append=np.inf) > 1]
    broken = before_gap.index[before_gap.apply(lambda cells: cells.str.contains("[\r\n]")).any(axis=1)]
    return [note("line_breaks", count=len(broken), line=int(broken[0]))] if len(broken) else []


def _settle_doubts(columns: dict[str, Column], choices: Choices) -> str | None:
    """Read numbers like 1.250 with the decimal mark that the rest of the file uses, or else ask.

    A file that separates its cells with commas has decimal points unless it shows otherwise.
    """
    doubtful = {name: column.doubt for name, column in columns.items() if column.doubt}
    if not doubtful or choices.decimal:
        return choices.decimal
    marks = {mark for column in columns.values() for mark in column.marks}
    if choices.sheet and "." in marks:
        marks = set()  # a workbook's true numbers say nothing about those typed as text
    if not marks and choices.separator == ",":
        marks = {"."}
    if len(marks) != 1:
        raise TableError("ambiguous_number", **next(iter(doubtful.values())).values)
    (decimal,) = marks
    for name in doubtful:
        columns[name] = read_column(replace(columns[name].source, decimal=decimal))
    return decimal
