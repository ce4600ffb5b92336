"""The pictures of lab 3. Each draws with the student's `code`, and returns the figures that it found.

After the first, they use the course's own test rows and folds, so that the figures can be compared.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from .paper import Paper, chance_at


def draw_sets(paper: Paper, code: Any, share: float) -> dict[str, Any]:
    y, ax = code.malignant, paper.axes("rows", "")
    train, test = code.split(y.copy(), share, np.random.default_rng(0))
    well, ill = np.transpose([np.bincount(y[np.asarray(rows)]) for rows in (train, test)])
    for label, (counts, start) in enumerate([(well, 0), (ill, well)]):
        name = paper.say(("label.benign", "label.malignant")[label])
        bars = ax.barh([1, 0], counts, left=start, color=paper.colours[label], label=name)
        ax.bar_label(bars, label_type="center")
    ax.set_yticks([1, 0], [paper.say("label.training"), paper.say("label.test")])
    ax.legend(loc="lower right")
    return {"train": len(train), "test": len(test), "ill": ill[1]}


def draw_scale(paper: Paper, code: Any, rows: Any, labels: Any, rate: float, steps: int) -> dict[str, Any]:
    X, y, ax = np.array(rows), np.array(labels), paper.axes("step", "mean_loss")
    scaled = np.asarray(code.standardise(X.copy(), X.copy())[0])
    for name, table, colour in [("minutes", X, "grey"), ("scaled", scaled, paper.colours[2])]:
        # With the rows of class 0 negated, descent has only to raise every logit.
        signed = np.c_[table, np.ones(len(y))] * (2 * y - 1)[:, None]
        weights, losses = np.zeros(signed.shape[1]), []
        for _ in range(steps):
            weights += rate * chance_at(-signed @ weights) @ signed / len(y)
            losses.append(np.logaddexp(0, -signed @ weights).mean())
        ax.plot(range(1, steps + 1), losses, color=colour, label=paper.say(f"label.{name}"))
    formatter = ax.yaxis.get_major_formatter()
    ax.set_yscale("log")
    ax.yaxis.set_major_formatter(formatter)
    ax.legend(loc="center right")
    return {"loss": losses[-1]}


def fold_errors(code: Any, learner: Any, test: list[int], folds: list[list[int]]) -> Any:
    X, y = np.delete(code.tumours, test, axis=0), np.delete(code.malignant, test)
    return np.array(code.cross_validate(learner, X, y, [np.array(fold) for fold in folds]))


def draw_folds(paper: Paper, code: Any, test: list[int], folds: list[list[int]]) -> dict[str, Any]:
    errors, ax = fold_errors(code, code.scaled_logistic, test, folds), paper.axes("rows", "turn")
    edges = np.cumsum([0, *map(len, folds)])
    for turn, error in enumerate(errors):
        for name, start, size, colour in [
            ("training", 0, edges[-1], "lightgrey"),
            ("validation", edges[turn], len(folds[turn]), paper.colours[2]),
            ("test", edges[-1], len(test), "grey"),
        ]:
            label = "" if turn else paper.say(f"label.{name}")
            ax.barh(turn + 1, size, left=start, color=colour, label=label)
        middle = edges[turn : turn + 2].mean()
        ax.text(middle, turn + 1, paper.say("label.share", x=error), ha="center", va="center")
    ax.invert_yaxis()
    ax.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3)
    return {"mean": errors.mean(), "low": errors.min(), "high": errors.max()}


def draw_models(paper: Paper, code: Any, test: list[int], shuffles: list[Any]) -> dict[str, Any]:
    ax, means = paper.axes("error", ""), {}
    for n, (name, learner) in enumerate(code.learners.items()):
        errors = 100 * np.concatenate([fold_errors(code, learner, test, folds) for folds in shuffles])
        means[name] = errors.mean() / 100
        ax.barh(n, errors.mean(), color=paper.colours[3], alpha=0.4)
        ax.scatter(errors, np.full(len(errors), n), 15, color="black", zorder=3)
    ax.set_yticks(range(len(means)), [paper.words.get(f"label.{name}", name) for name in means])
    ax.invert_yaxis()
    best = min(means, key=lambda name: means[name])
    X, y = code.tumours, code.malignant
    answers = code.learners[best](np.delete(X, test, axis=0), np.delete(y, test), X[test])
    return means | {"tested": np.mean(answers != y[test])}


PICTURES: dict[str, Callable[..., Any]] = {
    "sets": draw_sets,
    "scale": draw_scale,
    "folds": draw_folds,
    "models": draw_models,
}
