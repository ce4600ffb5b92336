"""The pictures of lab 1. Each draws with the student's `code`, and returns the figures that it found."""

from collections.abc import Callable
from typing import Any

import numpy as np

from .paper import Paper, chance_at


def draw_sigmoid(paper: Paper, code: Any, marked: list[float]) -> dict[str, Any]:
    ax, z, p = paper.axes("logit", "probability"), np.linspace(-8, 8, 161), code.sigmoid(np.array(marked))
    ax.axhline(0.5, color="grey", linestyle=":")
    ax.plot(z, code.sigmoid(z), color=paper.colours[3])
    ax.scatter(marked, p, color="black", zorder=3)
    return dict(zip(("low", "middle", "high"), p, strict=True))


def draw_loss(paper: Paper, code: Any, rungs: list[float]) -> dict[str, Any]:
    def losses(chances: Any, label: int) -> list[float]:
        return [code.cross_entropy(np.array([p]), np.array([label])) for p in chances]

    ax, p = paper.axes("probability", "loss"), np.linspace(0.005, 0.995, 199)
    for label, dashes in [(1, "-"), (0, "--")]:
        ax.plot(p, losses(p, label), dashes, color=paper.colours[label], label=f"y = {label}")
    ax.scatter(rungs, losses(rungs, 1), color="black", zorder=3)
    ax.legend()
    return dict(zip("abcd", losses(rungs, 1), strict=True))


def draw_plane(paper: Paper, ax: Any, X: Any, y: Any, w: Any, b: float) -> None:
    paper.regions(ax, (0, 0), (10, 10), lambda row: chance_at(row @ w + b))
    paper.rows(ax, X, y)
    ax.legend(loc="upper left")


def draw_gradient(paper: Paper, code: Any, rows: Any, labels: Any, rate: float) -> dict[str, Any]:
    X, y = np.array(rows), np.array(labels)
    dw, db = code.gradient(X, y, np.zeros(2), 0.0)
    w, b = -rate * np.asarray(dw), -rate * db
    draw_plane(paper, ax := paper.axes("study", "sleep"), X, y, w, b)
    for row in X:
        ax.text(row[0], row[1] + 0.4, paper.say("label.share", x=chance_at(row @ w + b)), ha="center")
    return {"w1": w[0], "w2": w[1], "b": b}


def draw_train(paper: Paper, code: Any, rows: Any, labels: Any, rate: float, steps: int) -> dict[str, Any]:
    X, y = np.array(rows), np.array(labels)
    stops = np.linspace(1, steps, 21).astype(int).tolist()
    models = [(np.asarray(w), b) for w, b in (code.train(X, y, rate, stop) for stop in stops)]
    losses = [np.logaddexp(0, (1 - 2 * y) * (X @ w + b)).mean() for w, b in models]
    w, b = models[-1]
    draw_plane(paper, ax := paper.axes("study", "sleep", (1, 2)), X, y, w, b)
    ends = np.array([0.0, 10.0])
    ax.contour(ends, ends, w[0] * ends + w[1] * ends[:, None] + b, [0], colors="black")
    paper.axes("step", "mean_loss", (2, 2)).plot(stops, losses, ".-", color=paper.colours[3])
    return {"w1": w[0], "w2": w[1], "b": b, "loss": losses[-1]}


def draw_softmax(paper: Paper, code: Any, logits: list[float], shift: float) -> dict[str, Any]:
    for n, added in enumerate([0, shift], 1):
        ax, z = paper.axes("logit", "probability", (n, 2)), np.array(logits) + added
        shares = code.softmax(z.copy())
        ax.bar(range(len(z)), shares, color=paper.colours)
        ax.set_xticks(range(len(z)), [paper.say("label.number", x=x) for x in z])
        ax.set_ylim(0, 1)
    return dict(zip("abc", shares, strict=True))


def draw_metrics(paper: Paper, code: Any, labels: Any, scores: Any, threshold: float) -> dict[str, Any]:
    def both(threshold: float) -> Any:
        return np.array(code.precision_recall(np.array(labels), np.array(scores), threshold), dtype=float)

    ax, thresholds = paper.axes("threshold", ""), np.linspace(0, 1, 101)
    precisions, recalls = np.transpose([both(at) for at in thresholds])
    ax.plot(thresholds, precisions, color=paper.colours[3], label="precision")
    ax.plot(thresholds, recalls, "--", color=paper.colours[2], label="recall")
    ax.axvline(threshold, color="grey", linestyle=":")
    ax.legend()
    return dict(zip(("precision", "recall"), both(threshold), strict=True))


PICTURES: dict[str, Callable[..., Any]] = {
    "sigmoid": draw_sigmoid,
    "loss": draw_loss,
    "gradient": draw_gradient,
    "train": draw_train,
    "softmax": draw_softmax,
    "metrics": draw_metrics,
}
