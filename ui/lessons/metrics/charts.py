"""Charts for the page `metrics`. Each draws what stands still, and returns the figure at a threshold."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence

import numpy as np

from core.cases.rare_illness import Scored, distributions
from core.engine.arrays import Floats
from core.metrics import Sweep
from ui.app.text import Text, tag_free
from ui.kit import style
from ui.kit.style import BLUE, GREEN, GREY, ORANGE, PURPLE, Figure, Trace, axis

AtThreshold = Callable[[float], Figure]
MOST_PEOPLE = 200
UNIT = -0.04, 1.04


def _threshold_axis(title: str, stops: Sequence[float]) -> dict[str, object]:
    margin = 0.02 * (stops[-1] - stops[0])
    return axis(title, stops[0] - margin, stops[-1] + margin)


def people(t: Text, scored: Scored, names: Sequence[str], stops: Sequence[float]) -> AtThreshold:
    """Each row as a mark, in order of score, and under them the two distributions of scores."""
    edges = np.linspace(min(stops[0], scored.scores.min()), max(stops[-1], scored.scores.max()), 21)
    shares = distributions(scored, edges)
    top = 1.08 * max(share.max() for share in shares)
    drawn = len(scored.y) <= MOST_PEOPLE
    row = 2 if drawn else 1
    hills = [
        style.line(
            np.repeat(edges, 2),
            [0, *np.repeat(share, 2), 0],
            colour,
            "" if drawn else tag_free(name),
            width=2,
            row=row,
        )
        | {"fill": "tozeroy", "fillcolor": style.faint(colour, 0.35)}
        for share, colour, name in zip(shares, (BLUE, ORANGE), names, strict=True)
    ]
    below = _threshold_axis(t.html("score"), stops), axis(t.html("share_of_class"), 0, top, tickformat=".0%")
    height = max(1, round(math.sqrt(len(scored.y) / 4)))
    width = math.ceil(len(scored.y) / height)
    above = axis("", -0.6, width - 0.4, visible=False), axis("", -0.6, height - 0.4, visible=False)
    crowd = _crowd(scored, names, height) if drawn else []
    ordered = sorted(scored.scores.tolist()) if drawn else []
    grey = {"fillcolor": style.faint(GREY, 0.25)}
    zone = style.area([0] * 4, [0, 0, top, top], GREY, t.html("flagged"), row=row) | grey
    shade = style.area([], [], GREY) | grey
    frame = (
        style.two_rows(t, [], above, below, split=0.52, gap=0.06) if drawn else style.figure(t, [], *below)
    )

    def at(threshold: float) -> Figure:
        end = max(threshold, stops[-1])
        traces = [zone | {"x": [threshold, end, end, threshold]}, *hills]
        if drawn:
            column, up = divmod(bisect_left(ordered, threshold), height)
            x = [min(edge, width) - 0.5 for edge in (column + 1, column + 1, column, column, width, width)]
            y = [edge - 0.5 for edge in (0, up, up, height, height, 0)]
            traces = [shade | {"x": x, "y": y}, *crowd, *traces]
        return frame | {"data": traces}

    return at


def _crowd(scored: Scored, names: Sequence[str], height: int) -> list[Trace]:
    """The lowest score at the bottom left; each column fills upward."""
    x, y = np.divmod(np.arange(len(scored.y)), height)
    labels = scored.y[np.argsort(scored.scores, kind="stable")]
    size = 11 if len(labels) <= 100 else 8
    return [
        style.points(x[labels == k], y[labels == k], k, tag_free(names[k]), size=size + 3 * k) for k in (0, 1)
    ]


def by_threshold(t: Text, counts: Sweep, stops: Sequence[float]) -> AtThreshold:
    """Precision, recall and F1. A line stops where its metric is undefined."""
    matrices = [counts.at(threshold) for threshold in stops]
    lines = [
        style.line(stops, [getattr(m, name.lower()) for m in matrices], colour, name, dash=dash)
        for name, colour, dash in (
            ("Precision", PURPLE, "dash"),
            ("Recall", GREEN, "solid"),
            ("F1", BLUE, "dot"),
        )
    ]
    floor = counts.at(math.inf).f1 or 0
    lines.append(style.line([stops[0], stops[-1]], [floor] * 2, GREY, t.html("baseline_scores"), width=2))
    axes = _threshold_axis(t.html("threshold"), stops), axis("", *UNIT, tickformat=".0%")
    return lambda threshold: style.figure(
        t, [*lines, style.line([threshold] * 2, UNIT, GREY, width=2)], *axes
    )


def _thinned(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """The corners of a curve that are more than a pixel apart."""
    cells = np.column_stack([x, y]) * 400 // 1
    keep = np.append(True, np.diff(cells, axis=0).any(axis=1))
    keep[-1] = True
    return x[keep], y[keep]


def roc(t: Text, counts: Sweep) -> AtThreshold:
    still = [
        style.line([0, 1], [0, 1], GREY, t.html("guessing"), dash="dash", width=2),
        style.line(*_thinned(*counts.roc()), GREEN, "ROC"),
        style.marks([0], [0], GREY, t.html("baseline"), shape="square"),
    ]
    axes = axis(t.html("false_positive_rate"), *UNIT), axis("Recall", *UNIT)

    def at(threshold: float) -> Figure:
        now = counts.at(threshold)
        return style.figure(t, [*still, _here(t, now.false_positive_rate, now.recall)], *axes)

    return at


def precision_recall(t: Text, counts: Sweep) -> AtThreshold:
    precision, recall = counts.precision_recall()
    curve = style.line(
        *_thinned(np.append(0, recall), np.append(precision[0], precision)), GREEN, "Precision–recall"
    )
    curve["line"]["shape"] = "vh"  # the area under these steps is the average precision
    still = [style.line([0, 1], [precision[-1]] * 2, GREY, t.html("guessing"), dash="dash", width=2), curve]
    axes = axis("Recall", *UNIT), axis("Precision", *UNIT)

    def at(threshold: float) -> Figure:
        now = counts.at(threshold)
        return style.figure(t, [*still, _here(t, now.recall, now.precision)], *axes)

    return at


def _here(t: Text, x: float | None, y: float | None) -> Trace:
    return style.marks(np.array([x], dtype=float), np.array([y], dtype=float), PURPLE, t.html("now"), size=17)


def cost(t: Text, counts: Sweep, stops: Sequence[float], miss: float, alarm: float) -> AtThreshold:
    def at_each(*thresholds: float) -> list[float]:
        return [counts.at(threshold).cost(miss, alarm) for threshold in thresholds]

    cheapest = counts.cheapest(miss, alarm)
    still = [
        style.line(
            [stops[0], stops[-1]], at_each(math.inf) * 2, GREY, t.html("baseline"), dash="dash", width=2
        ),
        style.line(stops, at_each(*stops), GREEN, t.html("model")),
        style.marks([cheapest], at_each(cheapest), ORANGE, t.html("cheapest"), shape="star", size=22),
    ]
    top = max(at_each(*stops, math.inf))
    axes = _threshold_axis(t.html("threshold"), stops), axis(t.html("total_cost"), -0.05 * top, 1.05 * top)
    return lambda threshold: style.figure(t, [*still, _here(t, threshold, *at_each(threshold))], *axes)
