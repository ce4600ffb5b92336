"""CSV, TSV and pasted text: from bytes to rows."""

from __future__ import annotations

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from charset_normalizer import from_bytes

from .grid import Row
from .notes import TableError

ENCODINGS = ("utf_8", "utf_16", "cp1258", "cp1252")
SEPARATORS = ("\t", ";", "|", ",", " ")  # the earlier one wins a tie
ONE_COLUMN = "\x1f"  # a separator that text never holds
END = "\x1e"  # a line added after the last: if it is not read as a row, a quote was left open
SAMPLE_ROWS = 200
NUMBER = re.compile(r"[-+]?\d[\d.,]*")


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """A file's text and encoding: the first that fits, since a table cannot be judged as prose is."""
    allowed = [encoding] if encoding else list(ENCODINGS)
    matches = from_bytes(data, cp_isolation=allowed, threshold=math.inf, preemptive_behaviour=False)
    if not matches:
        raise TableError("not_a_table")
    match = min(matches, key=lambda match: min(map(ENCODINGS.index, match.could_be_from_charset)))
    return str(match), min(match.could_be_from_charset, key=ENCODINGS.index)


def split_rows(text: str, separator: str) -> Iterator[Row]:
    """The rows of a text, each with the line on which it starts."""
    lines = (found[0] for found in re.finditer(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text))
    if separator == " ":
        lines = (line.strip() + "\n" for line in lines)
    reader = csv.reader(chain(lines, [END]), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            if row and row[-1].endswith(END):
                if row == [END]:
                    return
                break
            yield line, row
            line = reader.line_num + 1
    except csv.Error:
        raise TableError("long_cell", line=line) from None
    raise TableError("open_quote", line=line)


def find_separator(text: str) -> str:
    """The separator that cuts the first rows most evenly.

    `csv.Sniffer` cannot do this: it takes decimal commas for separators, and gives up at a title.
    """
    if declared := re.match(r'"?sep=([\t;|,])', text):
        return declared[1]
    start = text[:1_000_000]
    scores = {separator: _score(_sample(start, separator), separator) for separator in SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else ONE_COLUMN


def _sample(text: str, separator: str) -> list[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    rows = (row for row in reader if "".join(row).strip())
    if separator == " ":
        rows = ([cell for cell in row if cell] for row in rows)
    sample: list[list[str]] = []
    try:
        sample.extend(islice(rows, SAMPLE_ROWS))
    except csv.Error:
        return sample  # reading the whole text will name the line
    return sample


def _score(rows: list[list[str]], separator: str) -> float:
    """The share of rows of the usual width, plus the share of cells that hold no other separator."""
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths or widths.total() < len(rows) / 4:
        return 0.0
    even = max(widths.values()) / len(rows)
    cells = [cell.strip() for row in rows for cell in row]
    if separator == "," and len(rows[0]) == 1 and all(NUMBER.fullmatch(",".join(row)) for row in rows[1:]):
        return 0.0  # one column of numbers with decimal commas
    whole = [bool(NUMBER.fullmatch(cell)) or not re.search("[\t;|,]", cell) for cell in cells]
    if separator == " ":  # a last resort, since names hold spaces too
        return 0.01 * (even == 1 and any(NUMBER.fullmatch(cell) for cell in cells))
    return even + sum(whole) / len(whole)
