"""Numbers, tables and lines of HTML as they stand in an exercise, on the page and on paper alike."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from numbers import Integral, Real
from pathlib import Path
from typing import Any

from ui.app.text import Html, Text
from ui.kit import readout

Values = dict[str, Any]  # for the placeholders of one topic's templates


def rounded(value: Any) -> Any:
    """Four decimals at most. Rounding twice keeps noise in the last bit from tipping a final 5."""
    is_decimal = isinstance(value, Real) and not isinstance(value, Integral)
    return round(round(float(value), 9), 4) if is_decimal else value


def with_minus_signs(text: str) -> str:
    return re.sub(r"-(?=\d)", "−", text)


def number(t: Text, value: Any) -> str:
    return with_minus_signs(t.number(rounded(value)))


def fill(t: Text, key: str, /, **values: Any) -> Html:
    """A template as HTML."""
    return Html(with_minus_signs(t.html(key, **{name: rounded(v) for name, v in values.items()})))


def joined(t: Text, values: Iterable[Any], between: str = ", ") -> Html:
    """Whole numbers as a list, or any numbers as a sum."""
    return Html(between.join(t.number(rounded(value), "(") for value in values))


def table(t: Text, rows: Mapping[str, Sequence[Any]]) -> Html:
    """Each row is named by the template `row.<key>`, and holds numbers or HTML."""
    cells = [
        [t.html(f"row.{key}"), *(cell if isinstance(cell, str) else number(t, cell) for cell in row)]
        for key, row in rows.items()
    ]
    return readout.table([], cells)


def lines(html: str) -> str:
    """Each line of a template is a paragraph. An indented one is a formula."""

    def paragraph(line: str) -> str:
        if line.startswith(" "):
            return f'<div class="formula">{line.strip()}</div>'
        unbroken = re.sub(" ([=≤≥]) ", "\u00a0\\1\u00a0", line)
        return f'<div class="line">{unbroken}</div>'

    return "".join(map(paragraph, html.splitlines()))


@cache
def styles(*names: str) -> str:
    return "".join((Path(__file__).parent / name).read_text("utf-8") for name in names)
