"""Charts for the big forest."""

from collections.abc import Sequence

import numpy as np

from core.cases.forest_study import Agreement, ErrorCurves, Regions
from core.dataset import Dataset
from core.importance import Importance
from ui.app.text import Text, tag_free
from ui.kit import style
from ui.kit.style import BLUE, GREEN, GREY, ORANGE, PURPLE, RED, Figure, Trace, axis
from ui.lessons.forest.charts_steps import short

MOST_BARS = 9


def _error_axis(t: Text, regression: bool, highest: float) -> dict[str, object]:
    title = t.html("big.mse" if regression else "big.wrong")
    return axis(title, 0, 1.12 * highest or 0.1, **({} if regression else {"tickformat": ".1~%"}))


def errors(t: Text, curves: ErrorCurves, size: int, regression: bool) -> Figure:
    """Both errors against the number of trees, marked at `size`."""
    grown = len(curves.held_out)
    counts = np.arange(1, grown + 1)
    oob, held_out = np.array(curves.out_of_bag, dtype=float), np.array(curves.held_out)
    highest = float(np.nanmax([*oob, *held_out, curves.single_tree]))
    traces = [
        style.line([1, grown], [curves.single_tree] * 2, GREY, t.html("big.single"), dash="dash", width=2),
        style.line(counts, oob, GREEN, t.html("big.oob"), dash="dot"),
        style.line(counts, held_out, PURPLE, t.html("big.held_out")),
        style.marks([size], [oob[size - 1]], GREEN, shape="diamond", size=17),
        style.marks([size], [held_out[size - 1]], PURPLE, size=17),
    ]
    ticks = [1, 2, 5, 10, 20, 50, 100, 200, 500]
    x_axis = axis(t.html("big.trees"), -0.05, np.log10(grown) + 0.05, type="log", tickvals=ticks)
    return style.figure(t, traces, x_axis, _error_axis(t, regression, highest))


def regions(t: Text, found: Regions, table: Dataset, n_trees: int) -> Figure:
    """One tree's map beside the forest's, under the same rows."""
    x, y = (column.to_numpy() for _, column in table.features.items())
    if table.classes:
        k = len(table.classes)
        scale = [[(i + end) / k, style.faint(style.colour(i), 0.3)] for i in range(k) for end in (0, 1)]
        low, high = -0.5, k - 0.5
    else:
        scale = [[0, style.faint(BLUE, 0.9)], [0.5, style.faint(GREY, 0.3)], [1, style.faint(ORANGE, 0.9)]]
        low, high = float(table.target.min()), float(table.target.max())
    shading = {"colorscale": scale, "cmin": low, "cmax": high, "showscale": not table.classes}
    shading["colorbar"] = {
        "thickness": 10,
        "xpad": 4,
        "title": {"text": short(table.target.name, 40), "side": "right"},
    }

    traces: list[Trace] = []
    for panel, answers in enumerate((found.tree, found.forest), 1):
        z = answers.astype(int).tolist() if table.classes else [style.coordinates(row) for row in answers]
        grid = {"x": found.xs.tolist(), "y": found.ys.tolist(), "z": z, "xaxis": f"x{panel}".rstrip("1")}
        traces.append({"type": "heatmap", "coloraxis": "coloraxis", "hoverinfo": "skip"} | grid)
        marks = [
            style.points(x[table.target == name], y[table.target == name], k, tag_free(name), size=6)
            for k, name in enumerate(table.classes)
        ] or [style.marks(x, y, GREY, size=5)]
        traces += [m | {"xaxis": grid["xaxis"], "showlegend": m["showlegend"] and panel == 1} for m in marks]

    x_name, y_name = table.features.columns
    x_axis = axis(short(x_name, 20), found.xs[0], found.xs[-1], showgrid=False, nticks=5)
    heading = {"xref": "paper", "yref": "paper", "y": 1, "xanchor": "center", "yanchor": "bottom"}
    return style.figure(
        t,
        traces,
        x_axis | {"domain": [0, 0.485]},
        axis(short(y_name, 40), found.ys[0], found.ys[-1], showgrid=False),
        xaxis2=x_axis | {"domain": [0.515, 1], "anchor": "y"},
        coloraxis=shading,
        annotations=[
            heading | {"x": at, "text": f"<b>{text}</b>", "showarrow": False, "font": {"size": 15}}
            for at, text in ((0.24, t.html("big.first_tree")), (0.76, t.html("big.forest_of", n=n_trees)))
        ],
        margin={"l": 10, "r": 10, "t": 34, "b": 10},
    )


def agreement(t: Text, results: Sequence[Agreement], regression: bool) -> Figure:
    """Above, how alike the trees are; below, what that does to the error."""
    places = list(range(len(results)))
    series = [
        ([r.agreement for r in results], BLUE, "", "circle", 1),
        ([r.tree_error for r in results], GREY, t.html("big.average_tree"), "square", 2),
        ([r.forest_error for r in results], PURPLE, t.html("big.forest"), "circle", 2),
    ]
    traces = []
    for ys, colour, name, shape, row in series:
        traces += [
            style.line(places, ys, colour, row=row),
            style.marks(places, ys, colour, name, shape=shape, row=row),
        ]
    ticks = {"tickvals": places, "ticktext": [str(r.max_features) for r in results]}
    alike = (
        axis(t.html("big.correlation")) if regression else axis(t.html("big.agreement"), tickformat=".1~%")
    )
    highest = max(max(r.tree_error, r.forest_error) for r in results)
    figure = style.two_rows(
        t,
        traces,
        (axis("", -0.2, len(places) - 0.8, **ticks), alike),
        (axis(t.html("big.per_node"), -0.2, len(places) - 0.8, **ticks), _error_axis(t, regression, highest)),
    )
    figure["layout"]["margin"]["l"] = 85  # Plotly leaves too little for the upper panel's title
    return figure


def importance(t: Text, found: Importance, names: Sequence[str]) -> Figure:
    """The leading features by either measure, and last the noise."""
    ranks = np.minimum(
        (-found.impurity[:-1]).argsort().argsort(), (-found.permutation[:-1]).argsort().argsort()
    )
    shown = [*sorted(ranks.argsort(kind="stable")[:MOST_BARS], key=lambda j: -found.impurity[j]), -1]
    labels = [short(names[j], 18) for j in shown[:-1]] + [f"<b>{t.html('big.noise')}</b>"]
    places = list(range(len(shown)))
    traces = [
        {
            "type": "bar",
            "orientation": "h",
            "x": values[shown].tolist(),
            "y": places,
            "xaxis": x_axis,
            "marker": {"color": [colour] * (len(shown) - 1) + [RED]},
            "hoverinfo": "x",
        }
        for values, x_axis, colour in ((found.impurity, "x", BLUE), (found.permutation, "x2", GREEN))
    ]
    return style.figure(
        t,
        traces,
        axis(t.html("big.by_impurity"), domain=[0, 0.46], nticks=4),
        axis("", len(shown) - 0.5, -0.5, tickvals=places, ticktext=labels),
        xaxis2=axis(t.html("big.by_permutation"), domain=[0.54, 1], anchor="y", nticks=4),
    )
