"""Charts for the page `softmax`."""

from collections.abc import Callable, Sequence

from core.cases.plane import around, box, region
from core.engine.arrays import Floats, Ints
from core.multiclass import SoftmaxFit
from ui.app.text import Text, tag_free
from ui.kit import style
from ui.kit.style import Figure, axis


def shares(t: Text, probabilities: Floats) -> Figure:
    """A bar for each class."""
    classes = range(len(probabilities))
    bars = {
        "type": "bar",
        "x": [str(k) for k in classes],
        "y": probabilities.round(4).tolist(),
        "marker": {"color": [style.colour(k) for k in classes]},
        "text": [t.number(p, ".0%" if len(classes) > 5 else ".1%") for p in probabilities],
        "textposition": "outside",
        "textfont": {"size": 12 if len(classes) > 5 else 17},
        "constraintext": "none",
        "hoverinfo": "skip",
    }
    y_axis = axis(t.html("probability"), 0, 1.1, tickvals=[0, 0.25, 0.5, 0.75, 1])
    return style.figure(t, [bars], axis(t.html("class"), type="category"), y_axis)


def regions(
    t: Text, fit: SoftmaxFit, X: Floats, labels: Ints, classes: Sequence[str], features: Sequence[str]
) -> Callable[[int], Figure]:
    """The region in which each class wins, under the rows. Returns the figure with one row picked out."""
    extent = around(X)
    polygons = [region(fit, k, box(extent)) for k in range(len(classes))]
    still = [style.area(corners[:, 0], corners[:, 1], style.colour(k)) for k, corners in enumerate(polygons)]
    for k, name in enumerate(classes):
        rows = X[labels == k]
        still.append(style.points(rows[:, 0], rows[:, 1], k, tag_free(name), size=9 if len(X) < 300 else 6))
    axes = axis(tag_free(features[0]), *extent[0]), axis(tag_free(features[1]), *extent[1])

    def at(row: int) -> Figure:
        chosen = style.rings(X[row, :1], X[row, 1:], t.html("regions.chosen"))
        return style.figure(t, [*still, chosen], *axes)

    return at
