"""Charts for the page `regression`."""

from collections.abc import Callable, Sequence

import numpy as np

from core.cases.far_point import Contest
from core.engine.arrays import Floats
from ui.app.text import Text, tag_free
from ui.kit import style
from ui.kit.style import GREEN, GREY, PURPLE, Figure, Trace, axis

LOW, HIGH = -0.35, 1.35
DASHES = [y for k in range(6) for y in (np.nan, LOW + 0.3 * k, LOW + 0.3 * k + 0.18)]
LOGITS = np.array([-7, -5, -4, -3, -2.25, -1.5, -0.75, 0, 0.75, 1.5, 2.25, 3, 4, 5, 7])


def fits(
    t: Text, plain: Contest, names: Sequence[str], furthest: float | None
) -> Callable[[Contest], Figure]:
    """The rows and the models. With a far point: the whole range, and under it a close-up of the rest."""
    margin = 0.1 * (np.ptp(plain.x) or 1)
    near = plain.x.min() - margin, plain.x.max() + margin
    y_axis = axis(t.html("output"), LOW, HIGH, tickvals=[0, 0.5, 1])
    size = 13 if len(plain.x) < 100 else 7
    words = {key: t.html(f"model.{key}") for key in ("plain", "line", "curve")}

    def rows(row: int, named: bool) -> list[Trace]:
        groups = [plain.x[plain.y == k] for k in (0, 1)]
        return [
            style.points(x, np.full(len(x), k), k, tag_free(names[k + 1]) * named, size=size, row=row)
            for k, x in enumerate(groups)
        ]

    def close_up(now: Contest, row: int) -> list[Trace]:
        wrong = np.transpose(sorted({*zip(now.x[now.by_line.wrong], now.y[now.by_line.wrong], strict=True)}))
        x, y = wrong if len(wrong) else ([], [])
        return [
            style.line(*_with_cut(_straight(now, near), now.by_line.cut), PURPLE, words["line"], row=row),
            style.line(*_with_cut(_bent(now, near), now.by_curve.cut), GREEN, words["curve"], row=row),
            style.rings(x, y, t.html("wrong_by_line"), size=2 * size, row=row),
        ]

    if furthest is None:
        axes = axis(tag_free(names[0]), *near), y_axis
        return lambda now: _shaded(t, style.figure(t, close_up(now, 1) + rows(1, True), *axes), ["y"])

    whole = near[0], max(near[1], furthest + 0.03 * (furthest - near[0]))
    top, bottom = (axis("", *whole), y_axis), (axis(t.html("close_up", name=names[0]), *near), y_axis)
    before = _with_cut(_straight(plain, near), plain.by_line.cut)
    still = [style.line(*before, GREY, words["plain"], width=1.5, row=2), *rows(1, False), *rows(2, True)]

    def at(now: Contest) -> Figure:
        overview = [
            style.line(*_straight(now, whole), PURPLE),
            style.line(*_bent(now, whole), GREEN),
            style.points(now.x[-1:], now.y[-1:], int(now.y[-1]), size=18),
        ]
        traces = [still[0], *overview, *close_up(now, 2), *still[1:]]
        return _shaded(t, style.two_rows(t, traces, top, bottom, split=0.56, gap=0.12), ["y2", "y"])

    return at


def _straight(fit: Contest, ends: tuple[float, float]) -> tuple[Floats, Floats]:
    x = np.array(ends)
    return x, fit.line.scores(x[:, None])


def _bent(fit: Contest, ends: tuple[float, float]) -> tuple[Floats, Floats]:
    """The logistic curve, with its corners where it bends."""
    x = np.array(ends)
    if (cut := fit.by_curve.cut) is not None:
        x = np.unique(np.clip([*ends, *(cut + LOGITS / fit.curve.weights[0])], *ends))
    return x, fit.curve.probabilities(x[:, None])


def _with_cut(curve: tuple[Floats, Floats], cut: float | None) -> tuple[Floats, Floats]:
    """The curve and a dashed upright at its cut, as one trace: every trace slows the scrubber down."""
    x, y = curve
    if cut is None or not x[0] <= cut <= x[-1]:
        return curve
    return np.append(x, np.full(len(DASHES), cut)), np.append(y, DASHES)


def _shaded(t: Text, figure: Figure, y_axes: list[str]) -> Figure:
    """Outputs outside [0, 1] are no probabilities."""
    band = {"type": "rect", "xref": "paper", "x0": 0, "x1": 1, "layer": "below", "line": {"width": 0}}
    figure["layout"]["shapes"] = [
        band | {"yref": y, "y0": low, "y1": high, "fillcolor": style.faint(GREY)}
        for y in y_axes
        for low, high in ((LOW, 0), (1, HIGH))
    ]
    words = {"text": t.html("no_probability"), "showarrow": False, "font": {"size": style.FONT_SIZE - 1}}
    figure["layout"]["annotations"] = [words | {"xref": "paper", "x": 1, "yref": y_axes[0], "y": LOW / 2}]
    return figure


def damage(t: Text, plain: Contest, each: dict[float, Contest], name: str) -> Callable[[float], Figure]:
    """Each model's cut against the far point's position."""
    stops = list(each)
    ends = [stops[0], stops[-1]]
    cuts = np.array([(fit.by_line.cut, fit.by_curve.cut) for fit in each.values()], dtype=float)
    still = [
        style.line(stops, cuts[:, 0], PURPLE, t.html("model.line")),
        style.line(stops, cuts[:, 1], GREEN, t.html("model.curve"), dash="dash"),
    ]
    lower, upper = sorted((plain.x[plain.y == 0], plain.x[plain.y == 1]), key=np.mean)
    if lower.max() < upper.min():
        gap = [lower.max(), lower.max(), upper.min(), upper.min()]
        still.insert(0, style.area([*ends, *ends[::-1]], gap, GREY, t.html("gap")))
    margin = 0.03 * (ends[1] - ends[0])
    axes = axis(t.html("far_axis", name=name), ends[0] - margin, ends[1] + margin), axis(t.html("cut"))
    return lambda far: style.figure(
        t, [*still, style.dots(far, cuts[stops.index(far)], [PURPLE, GREEN])], *axes
    )
