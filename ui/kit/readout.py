"""Small pieces of HTML for numbers: beside a scrubber, or alone in `st.html`.

Their arguments are HTML already: from `t.html`, `t.number` or `tag_free`.
"""

from collections.abc import Mapping, Sequence

from core.metrics import Confusion
from ui.app.text import Rendered, Text


def sentence(text: str) -> str:
    """The result in words."""
    return f'<p class="verdict">{text}</p>'


def remark(text: str) -> str:
    return f'<p class="remark">{text}</p>'


def live(name: str, text: str) -> Rendered:
    """A number that the board can find by name."""
    return Rendered(f'<span data-live="{name}">{text}</span>')


def tiles(numbers: Mapping[str, str]) -> str:
    """A few numbers side by side, each under its name."""
    items = "".join(f"<div><dt>{name}</dt><dd>{number}</dd></div>" for name, number in numbers.items())
    return f'<dl class="tiles">{items}</dl>'


def table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """The first cell of each row names it. `head` may be empty."""
    top = "".join([f"<th>{cell}</th>" if cell else "<td></td>" for cell in head])
    body = "".join([f"<tr><th>{name}</th><td>{'</td><td>'.join(cells)}</td></tr>" for name, *cells in rows])
    return f'<table class="numbers">{f"<thead><tr>{top}</tr></thead>" if top else ""}{body}</table>'


def confusion_matrix(t: Text, counts: Confusion, positive: str, negative: str) -> str:
    """Actual classes down the side, predicted classes along the top."""
    numbers = {name: t.number(count) for name, count in vars(counts).items()}
    cells = {
        name: f'<td class="{kind}"><small>{name.upper()}</small> {live(name, numbers[name])}</td>'
        for name, kind in (("tp", "right"), ("fn", "wrong"), ("fp", "wrong"), ("tn", "right"))
    }
    predicted, actual = t.html("matrix.predicted"), t.html("matrix.actual")
    return (
        '<table class="matrix">'
        f"<tr><td></td><th>{predicted} {positive}</th><th>{predicted} {negative}</th></tr>"
        f"<tr><th>{actual} {positive}</th>{cells['tp']}{cells['fn']}</tr>"
        f"<tr><th>{actual} {negative}</th>{cells['fp']}{cells['tn']}</tr></table>"
    )
