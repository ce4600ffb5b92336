"""A figure's legend as a line of HTML. Plotly's own takes a row for each entry on a phone."""

from ui.kit.style import SHAPES, Figure, Trace

GLYPHS = dict(zip(SHAPES, "●▲■◆✚✖★▼⬢⧓", strict=True)) | {"circle-open": "◯"}
STROKES = {"solid": "solid", "dot": "dotted"}


def legend(figure: Figure) -> str:
    """An entry for each trace with `showlegend`. Their names are HTML already."""
    shown = [trace for trace in figure["data"] if trace.get("showlegend")]
    entries = "".join(f"<span>{_swatch(trace)} {trace['name']}</span>" for trace in shown)
    return f'<div class="chart-legend" aria-hidden="true">{entries}</div>' if entries else ""


def _swatch(trace: Trace) -> str:
    if "fillcolor" in trace:
        return f'<i class="area" style="background:{trace["fillcolor"]}"></i>'
    if "line" in trace:
        stroke = STROKES.get(trace["line"].get("dash", "solid"), "dashed")
        return f'<i class="line" style="border-top:0.2em {stroke} {trace["line"]["color"]}"></i>'
    glyph = GLYPHS.get(trace["marker"].get("symbol"), "■")
    return f'<i data-glyph="{glyph}" style="color:{trace["marker"]["color"]}"></i>'
