"""The chart of the replay on the page `canvas`."""

from collections.abc import Callable

from core.cases.plane import Extent, boundary
from core.engine.arrays import Floats, Ints
from core.logistic import Descent
from ui.app.text import Text
from ui.kit import style
from ui.kit.style import GREEN, PURPLE, Figure, axis


def replay(
    t: Text, X: Floats, y: Ints, descent: Descent, level: float, extent: Extent
) -> Callable[[int], Figure]:
    """The points with the boundary after a step, and under them the loss curve."""
    size = 12 if len(y) < 100 else 6
    still = [style.points(X[y == k, 0], X[y == k, 1], k, t.html("class", k=k), size=size) for k in (0, 1)]
    still.append(
        style.line(range(len(descent.losses)), descent.losses, GREEN, t.html("loss"), width=2, row=2)
    )
    last = len(descent.losses) - 1
    top = axis("", *extent[0]), axis("x₂", *extent[1])
    bottom = (
        axis(t.html("step"), -0.02 * last, 1.02 * last),
        axis(t.html("loss"), 0, 1.15 * descent.losses.max()),
    )

    def at(step: int) -> Figure:
        ends = boundary(descent.at(step), level, extent)
        moving = [
            style.line(ends[:, 0], ends[:, 1], PURPLE, t.html("boundary")),
            style.marks([step], [descent.losses[step]], GREEN, size=14, row=2),
        ]
        return style.two_rows(t, still + moving, top, bottom, split=0.3, gap=0.13)

    return at
