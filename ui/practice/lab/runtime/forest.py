"""The pictures of lab 2. Each draws with the student's `code`, and returns the figures that it found."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from .paper import Paper


def draw_gini(paper: Paper, code: Any) -> dict[str, Any]:
    def mixed(zeros: int, ones: int) -> Any:
        return code.gini(np.repeat([0, 1], [zeros, ones]))

    ax = paper.axes("share", "gini")
    ax.plot(np.arange(101) / 100, [mixed(100 - ones, ones) for ones in range(101)], color=paper.colours[3])
    ax.scatter([3 / 6, 3 / 4], [mixed(3, 3), mixed(1, 3)], color="black", zorder=3)
    return {"even": mixed(3, 3), "uneven": mixed(1, 3)}


def draw_split(paper: Paper, code: Any, rows: Any, labels: Any, thresholds: Any) -> dict[str, Any]:
    X, y = np.array(rows), np.array(labels)

    def gain_at(threshold: float) -> Any:
        return code.gain(y[X[:, 0] <= threshold], y[X[:, 0] > threshold])

    _, best = code.best_split(X, y)
    ax, gains = paper.axes("length", "gain"), [gain_at(threshold) for threshold in thresholds]
    ax.vlines(thresholds, 0, gains, color=paper.colours[3])
    ax.scatter(thresholds, gains, color=paper.colours[3])
    ax.scatter([best], [gain_at(best)], 250, color="black", marker="*", zorder=3)
    paper.rows(ax, np.c_[X, np.zeros(len(X))], y)
    ax.legend()
    return {"threshold": best, "gain": gain_at(best)}


def draw_cuts(ax: Any, tree: Any, low: Any, high: Any) -> None:
    """Each question as a line across its node's box."""
    if isinstance(tree, dict):
        asked = np.arange(2) == tree["feature"]
        start, end = np.where(asked, tree["threshold"], [low, high])
        ax.plot(*np.transpose([start, end]), color="black")
        draw_cuts(ax, tree["left"], low, end)
        draw_cuts(ax, tree["right"], start, high)


def draw_tree(paper: Paper, code: Any, rows: Any, labels: Any, depth: int, new: Any) -> dict[str, Any]:
    X, y = np.array(rows), np.array(labels)
    tree, ax, margin = code.grow(X, y, depth), paper.axes("length", "width"), np.ptp(X, axis=0) / 5
    answer, low, high = partial(code.predict, tree), X.min(axis=0) - margin, X.max(axis=0) + margin
    draw_cuts(ax, tree, low, high)
    paper.regions(ax, low, high, answer)
    paper.rows(ax, X, y)
    ax.scatter(*new, 200, color="black", marker="*", label=paper.say("label.new"))
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1))
    return {"right": np.sum([answer(row) for row in X] == y), "n": len(y), "answer": int(answer(new))}


def draw_bootstrap(paper: Paper, code: Any, sizes: Any, chances: Any, draws: int) -> dict[str, Any]:
    rng = np.random.default_rng(0)
    missed = [np.mean([1 - len(set(code.bootstrap(n, rng))) / n for _ in range(draws)]) for n in sizes]
    ax = paper.axes("rows", "missed")
    ax.plot(range(len(sizes)), chances, color="grey", label="(1 − 1/n)ⁿ")
    ax.plot(range(len(sizes)), missed, "o", color=paper.colours[3], label=paper.say("label.yours"))
    ax.set_xticks(range(len(sizes)), sizes)
    ax.set_ylim(0, 0.5)
    ax.legend(loc="lower right")
    return {"six": missed[sizes.index(6)], "hundred": missed[sizes.index(100)]}


def draw_vote(paper: Paper, code: Any, train: Any, held_out: Any, box: Any, trees: int) -> dict[str, Any]:
    (X, y), (new, truth) = map(np.array, train), map(np.array, held_out)
    forest = code.grow_forest(X, y, trees, np.random.default_rng(0))
    models = {"tree": partial(code.predict, code.grow(X, y, len(y))), "forest": partial(code.ask, forest)}
    for n, (name, answer) in enumerate(models.items(), 1):
        ax = paper.axes("x1", "x2", (n, 2))
        paper.regions(ax, box[0], box[1], answer)
        paper.rows(ax, X, y, 20)
        ax.set_title(paper.say(f"label.{name}"))
    return {name: np.mean([answer(row) for row in new] != truth) for name, answer in models.items()}


PICTURES: dict[str, Callable[..., Any]] = {
    "gini": draw_gini,
    "split": draw_split,
    "tree": draw_tree,
    "bootstrap": draw_bootstrap,
    "vote": draw_vote,
}
