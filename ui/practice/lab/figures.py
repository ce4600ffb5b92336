"""For each part of a lab, what its picture is drawn from, and the figures that `core` finds there."""

from collections.abc import Callable
from typing import Any

import numpy as np

from core.activations import sigmoid, softmax
from core.bootstrap import out_of_bag_chance
from core.cases import overfitting, plane, tumours
from core.cases.comparison import FOLDS, SHUFFLES
from core.cases.forest_examples import EXAMPLES
from core.cases.rare_illness import population
from core.dataset import Dataset, bundled
from core.forest import grow_forest
from core.impurity import gini
from core.logistic import train_logistic
from core.losses import naive_cross_entropy
from core.metrics import confusion
from core.splits import try_splits
from core.tree import grow_tree
from core.validation import folds
from ui.lessons.canvas.settings import Canvas
from ui.lessons.softmax.settings import Softmax
from ui.steps.applied.honest_score.pictures import fold_errors
from ui.steps.applied.scale.steps import UNITS
from ui.steps.logistic.boundary.steps import FOUR, TWELVE
from ui.steps.logistic.metrics.steps import TEN

Named = dict[str, Any]
Figures = tuple[Named, Named]  # the arguments of the picture in `runtime`, and what it should return

FLOWERS = EXAMPLES["flowers"]


def _sigmoid() -> Figures:
    marked = [-2.0, 0.0, 2.0]
    return {"marked": marked}, dict(zip(("low", "middle", "high"), sigmoid(marked), strict=True))


def _loss() -> Figures:
    rungs = [0.99, 0.5, 0.1, 0.01]
    return {"rungs": rungs}, dict(zip("abcd", naive_cross_entropy(rungs, 1), strict=True))


def _points(s: Canvas, unit: str = "hours") -> tuple[Any, Any]:
    return np.array(s.points)[:, :2] * UNITS[unit], np.array(s.points)[:, 2].astype(int)


def _descent(s: Canvas) -> Figures:
    X, y = _points(s)
    model = train_logistic(X, y, s.rate, s.steps)
    found = {"w1": model.weights[0], "w2": model.weights[1], "b": model.bias, "loss": model.losses[-1]}
    return {"rows": X, "labels": y, "rate": s.rate}, found


def _train() -> Figures:
    given, found = _descent(TWELVE)
    return given | {"steps": TWELVE.steps}, found


def _softmax() -> Figures:
    logits = Softmax().logits
    return {"logits": logits, "shift": Softmax.shift.high}, dict(zip("abc", softmax(logits), strict=True))


def _metrics() -> Figures:
    people = population(TEN.ill, TEN.quality)
    counts = confusion(people.y, people.scores, TEN.threshold)
    given = {"labels": people.y, "scores": people.scores, "threshold": TEN.threshold}
    return given, {"precision": counts.precision, "recall": counts.recall}


def _arrays(table: Dataset, columns: int | None = None) -> tuple[Any, Any]:
    return table.features.to_numpy()[:, :columns], table.target.cat.codes.to_numpy()


def _split() -> Figures:
    X, y = _arrays(FLOWERS.table, 1)
    tree = grow_tree(X, y)
    thresholds = [split.threshold for split in try_splits(tree.data, tree.rows, [0], tree.rules)]
    found = {"threshold": tree.root.threshold, "gain": tree.root.gain}
    return {"rows": X, "labels": y, "thresholds": thresholds}, found


def _tree() -> Figures:
    (X, y), depth, new = _arrays(FLOWERS.table, 2), FLOWERS.rules.max_depth, FLOWERS.question[:2]
    tree = grow_tree(X, y, max_depth=depth)
    found = {"right": np.sum(tree.predict(X) == y), "n": len(y), "answer": tree.predict(np.array([new]))[0]}
    return {"rows": X, "labels": y, "depth": depth, "new": new}, found


def _bootstrap() -> Figures:
    """So many draws bring a mean within about a hundredth of its chance."""
    sizes = [2, 3, 4, 6, 10, 20, 50, 100]
    given = {"sizes": sizes, "chances": list(map(out_of_bag_chance, sizes)), "draws": 2000}
    return given, {"six": out_of_bag_chance(6), "hundred": out_of_bag_chance(100)}


def _vote() -> Figures:
    """The course's first sample. Ten samples of new rows judge it, as one could rank the models by luck."""
    moons = overfitting.moons()
    train, held_out = (
        _arrays(moons.table.rows(rows)) for rows in (moons.train[0], np.hstack(moons.test[:10]))
    )
    trees = overfitting.forest_size(moons)
    answers = {
        "tree": grow_tree(*train).predict(held_out[0]),
        "forest": grow_forest(*train, trees, max_features=2).predict(held_out[0]),
    }
    given = {"train": train, "held_out": held_out, "box": overfitting.MOON_BOX, "trees": trees}
    return given, {name: np.mean(answers[name] != held_out[1]) for name in answers}


def _sets() -> Figures:
    ill = int(bundled("breast_cancer").y.sum() - tumours.at_hand().y.sum())
    found = {"train": len(tumours.at_hand()), "test": tumours.locked_away(), "ill": ill}
    return {"share": tumours.TEST_SHARE}, found


def _scale() -> Figures:
    X, y = _points(TWELVE, "minutes")
    loss = plane.descend(X, y, TWELVE.rate, TWELVE.steps, scaled=True).losses[-1]
    return {"rows": X, "labels": y, "rate": TWELVE.rate, "steps": TWELVE.steps}, {"loss": loss}


def _test_rows() -> Any:
    return bundled("breast_cancer").features.index.difference(tumours.at_hand().features.index)


def _folds() -> Figures:
    errors = fold_errors()
    found = {"mean": np.mean(errors), "low": min(errors), "high": max(errors)}
    return {"test": _test_rows(), "folds": folds(tumours.at_hand(), FOLDS)}, found


def _models() -> Figures:
    shuffles = [folds(tumours.at_hand(), FOLDS, seed) for seed in range(SHUFFLES)]
    means = {name: errors.mean for name, errors in tumours.by_model().errors.items()}
    return {"test": _test_rows(), "shuffles": shuffles}, means | {"tested": tumours.tested()}


FIGURES: dict[str, Callable[[], Figures]] = {
    "sigmoid": _sigmoid,
    "loss": _loss,
    "gradient": lambda: _descent(FOUR),
    "train": _train,
    "softmax": _softmax,
    "metrics": _metrics,
    "gini": lambda: ({}, {"even": gini([3, 3]), "uneven": gini([1, 3])}),
    "split": _split,
    "tree": _tree,
    "bootstrap": _bootstrap,
    "vote": _vote,
    "sets": _sets,
    "scale": _scale,
    "folds": _folds,
    "models": _models,
}
