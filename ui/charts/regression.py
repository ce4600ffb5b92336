"""Charts for the page `regression`."""

from collections.abc import Sequence

import numpy as np

from core.outlier import Contest
from ui.charts import style
from ui.charts.style import GREEN, GREY, PURPLE, Figure, Trace, axis
from ui.text import Text, tag_free

LOW, HIGH = -0.35, 1.35
LOGITS = np.array([-7, -5, -4, -3, -2.25, -1.5, -0.75, 0, 0.75, 1.5, 2.25, 3, 4, 5, 7])


def fits(t: Text, plain: Contest, now: Contest, names: Sequence[str], furthest: float | None) -> Figure:
    """The rows and the models. With a far point: the whole range, and under it a close-up of the rest."""
    margin = 0.1 * (np.ptp(plain.x) or 1)
    left, right = plain.x.min() - margin, plain.x.max() + margin
    y_axis = axis(t.html("output"), LOW, HIGH, tickvals=[0, 0.5, 1])
    if furthest is None:
        traces = _panel(t, plain, now, names, (left, right), 1)
        return style.figure(t, traces, axis(tag_free(names[0]), left, right), y_axis)
    whole = left, max(right, furthest + 0.03 * (furthest - left))
    traces = _panel(t, plain, now, names, whole, 1) + _panel(t, plain, now, names, (left, right), 2)
    close_up = axis(t.html("close_up", name=names[0]), left, right)
    return style.two_rows(t, traces, (axis("", *whole), y_axis), (close_up, y_axis), gap=0.1)


def _panel(
    t: Text, plain: Contest, now: Contest, names: Sequence[str], ends: tuple[float, float], row: int
) -> list[Trace]:
    left, right = ends
    edges = np.array(ends)[:, None]
    x = np.array([left, right])
    if (cut := now.by_curve.cut) is not None:  # the curve is drawn where it bends
        x = np.unique(np.clip([left, *(cut + LOGITS / now.curve.weights[0]), right], left, right))
    size = 13 if len(now.x) < 100 else 7
    band_x = [left, right, right, left, left, np.nan] * 2
    band_y = [1, 1, HIGH, HIGH, 1, np.nan, 0, 0, LOW, LOW, 0, np.nan]
    traces = [style.area(band_x, band_y, GREY, t.html("no_probability"), row=row)]
    if now is not plain:
        traces += [
            style.line(
                ends, plain.line.scores(edges), GREY, t.html("model.plain"), dash="dash", width=2, row=row
            ),
            _cut(plain.by_line.cut, GREY, row),
        ]
    traces += [
        style.line(ends, now.line.scores(edges), PURPLE, t.html("model.line"), row=row),
        _cut(now.by_line.cut, PURPLE, row),
        style.line(x, now.curve.probabilities(x[:, None]), GREEN, t.html("model.curve"), row=row),
        _cut(now.by_curve.cut, GREEN, row),
    ]
    for label in (0, 1):
        own = plain.x[plain.y == label]
        traces.append(
            style.points(own, [label] * len(own), label, tag_free(names[label + 1]), size=size, row=row)
        )
    wrong = np.unique(np.column_stack([now.x, now.y])[now.by_line.wrong], axis=0)
    traces += [
        style.points(now.x[len(plain.x) :], now.y[len(plain.x) :], int(now.y[-1]), size=18, row=row),
        style.rings(wrong[:, 0], wrong[:, 1], t.html("wrong_by_line"), size=2 * size, row=row),
    ]
    return [trace | {"showlegend": False} for trace in traces] if row > 1 else traces


def _cut(x: float | None, colour: str, row: int) -> Trace:
    return style.line([np.nan if x is None else x] * 2, [LOW, HIGH], colour, dash="dot", width=2, row=row)


def damage(t: Text, plain: Contest, each: dict[float, Contest], far: float, name: str) -> Figure:
    """Each model's cut against the far point's position."""
    stops = list(each)
    ends = [stops[0], stops[-1]]
    traces = []
    lower, upper = sorted((plain.x[plain.y == 0], plain.x[plain.y == 1]), key=np.mean)
    if lower.max() < upper.min():
        gap = [lower.max(), lower.max(), upper.min(), upper.min()]
        traces.append(style.area([*ends, *ends[::-1]], gap, GREY, t.html("gap")))
    for model, colour, dash in (("line", PURPLE, "solid"), ("curve", GREEN, "dash")):
        cuts = np.array([getattr(c, f"by_{model}").cut for c in each.values()], dtype=float)
        traces.append(style.line(stops, cuts, colour, t.html(f"model.{model}"), dash=dash))
        traces.append(style.marks([far], [cuts[stops.index(far)]], colour, size=16))
    margin = 0.03 * (ends[1] - ends[0])
    x_axis = axis(t.html("far_axis", name=name), ends[0] - margin, ends[1] + margin)
    return style.figure(t, traces, x_axis, axis(t.html("cut")))
