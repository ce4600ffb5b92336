"""A lab as homework: a table of the student's own, and a few results to find with their code.

This is version 1, and never changes. The tables are drawn as whole numbers, so they are the same on every
machine. One on which a tie, or a solver's last digits, would decide a result is drawn again.
"""

import math
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self

import numpy as np

from ...bootstrap import out_of_bag
from ...engine.arrays import Floats, Ints
from ...logistic import fit_logistic, gradient, train_logistic
from ...metrics import confusion
from ...standardising import learn_scale
from ...tree import Tree, grow_tree
from ..dice import Dice
from ..exercise import Exercise
from ..questions import Number, Question
from .applied import PENALTY, scale_mistakes
from .forest import arithmetic, gain_mistakes
from .logistic import ascend

VERSION = 1
ROWS, TEST_ROWS, FEATURES = 100, 50, 3
TOLERANCE = 0.001  # code makes no slips of rounding, and one row in a hundred must show


Mistake = tuple[str, float | None]


def _number(name: str, right: float | None, *mistakes: Mistake, also: Sequence[Mistake] = ()) -> Number:
    return Number(name, right, mistakes, TOLERANCE, also_wrong=also)


def _rows(dice: Dice, n: int) -> tuple[Ints, Ints]:
    """Features from −200 to 200. The label is the sign of their weighted sum, plus noise."""
    X = np.reshape(dice.integers(n * FEATURES, -200, 200), (n, FEATURES))
    weights = [dice.pick((-3, -2, 2, 3)) for _ in range(FEATURES)]
    return X, (X @ weights + dice.integers(n, -500, 500) > 0).astype(np.intp)


@dataclass(frozen=True)
class LabHomework(Exercise):
    """It keeps a seed and not its table, as a gradebook holds one for every student."""

    seed: int
    lesson: ClassVar[str]

    @classmethod
    def draw(cls, dice: Dice) -> Self:
        return cls(dice.integer(1, 10**12))

    @property
    def given(self) -> dict[str, Any]:
        """The variables of the student's notebook."""
        return self._give(Dice(f"lab {VERSION} {self.lesson} {self.seed}"))

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        return self._ask(**self.given)

    @property
    def suitable(self) -> bool:
        return bool(self.questions)

    @abstractmethod
    def _give(self, dice: Dice) -> dict[str, Any]: ...

    @abstractmethod
    def _ask(self, *args: Any, **given: Any) -> tuple[Question, ...]:
        """Nothing, if right programs could disagree on this table."""


class Logistic(LabHomework):
    """The steps are few, so no library's optimum will do; and short, so even summed ones do not diverge."""

    lesson = "logistic"

    def _give(self, dice: Dice) -> dict[str, Any]:
        X, y = _rows(dice, ROWS)
        return {"X": X / 100, "y": y, "rate": 0.04, "steps": 40, "threshold": dice.pick((0.4, 0.45, 0.55))}

    def _ask(self, X: Floats, y: Floats, rate: float, steps: int, threshold: float) -> tuple[Question, ...]:
        model = train_logistic(X, y, rate, steps)
        slope, loss = float(gradient(X, y, *model.path[0])[0][0]), float(model.losses[-1])
        counts, at_half = (confusion(y, model.probabilities(X), at) for at in (threshold, 0.5))
        return (
            _number("gradient", slope, ("summed", slope * len(y)), ("gradient_sign", -slope)),
            _number(
                "weight",
                float(model.weights[0]),
                ("summed", float(train_logistic(X, y, rate * len(y), steps).weights[0])),
                ("added", float(ascend(X, y, rate, steps)[0][0])),
                ("no_rate", float(train_logistic(X, y, 1, steps).weights[0])),
            ),
            _number(
                "loss",
                loss,
                ("loss_summed", loss * len(y)),
                ("negative_loss", -loss),
                ("log_ten", loss / math.log(10)),
                also=[("log_two", loss / math.log(2))],
            ),
            _number(
                "precision",
                counts.precision,
                ("swapped", counts.recall),
                ("threshold_ignored", at_half.precision),
            ),
        )


class Forest(LabHomework):
    """The bootstraps are given, since every program would draw others."""

    lesson = "forest"

    def _give(self, dice: Dice) -> dict[str, Any]:
        X, y = _rows(dice, ROWS + TEST_ROWS)
        bags = np.sort(np.reshape(dice.integers(3 * ROWS, 0, ROWS - 1), (3, ROWS)))
        return {**_parted(X, y), "bags": bags, "depth": 2}

    def _ask(
        self, X: Floats, y: Ints, X_test: Floats, y_test: Ints, bags: Ints, depth: int
    ) -> tuple[Question, ...]:
        trees = []
        for rows in bags:
            if not (tree := only_tree(X[rows], y[rows], depth)):
                return ()
            trees.append(tree)
        bag, root = bags[0], trees[0].root
        assert root.split and root.split.threshold is not None
        left = X[:, root.split.column] <= root.split.threshold
        split = arithmetic(y[bag][left[bag]], y[bag][~left[bag]])
        least = _least_unweighted(X[bag], y[bag])
        misled = [("not_weighted", root.impurity - share * least) for share in (0.5, 1)]
        on_all = arithmetic(y[left], y[~left]).gain, grow_tree(X, y, max_depth=1).root.gain
        misled += [("whole_table", float(gain)) for gain in on_all]
        wrong = trees[0].predict(X) != y
        missed = float(wrong[out_of_bag(bag, len(y))].mean())
        ones = sum(tree.predict(X_test) for tree in trees)
        voted = float(np.mean((2 * ones > len(trees)) != y_test))
        return (
            _number("gain", float(split.gain), *gain_mistakes(split), also=misled),
            _number(
                "missed",
                missed,
                ("in_bag", float(wrong[bag].mean())),
                _as_accuracy(missed),
                also=[("whole_table", float(wrong.mean()))],
            ),
            _number("voted", voted, _as_accuracy(voted)),
        )


def _least_unweighted(X: Floats, y: Ints) -> float:
    """The children's Gini summed, at the split that a search without their weights would choose."""
    sums = []
    for column in X.T:
        left = column <= np.unique(column)[:-1, None]  # a row for each threshold
        shares = np.array([side @ y / side.sum(axis=1) for side in (left, ~left)])
        sums.append((2 * shares * (1 - shares)).sum(axis=0).min())
    return float(min(sums))


def only_tree(X: Floats, y: Ints, depth: int) -> Tree | None:
    """The tree, unless a tie has a say in it.

    Ties go to the first column and the lowest threshold. In the mirrored table those are the last and the
    highest, so both tables give the same questions only if nothing ties.
    """
    tree, mirrored = (grow_tree(table, y, max_depth=depth) for table in (X, -X[:, ::-1]))
    asked = {(n.depth, n.split.column, n.threshold) for n in tree.nodes() if n.split and n.gain > 0}
    again = {
        (n.depth, FEATURES - 1 - n.split.column, -(n.threshold or 0)) for n in mirrored.nodes() if n.split
    }
    even = any(len(set(node.counts)) == 1 for node in tree.nodes() if not node.split)
    return tree if asked == again and not even else None


class Applied(LabHomework):
    """The features differ in size by hundreds of times."""

    lesson = "applied"
    MARGIN = 0.01  # of a logit from 0. Scikit-learn's differ from the best ones by less.

    def _give(self, dice: Dice) -> dict[str, Any]:
        X, y = _rows(dice, ROWS + TEST_ROWS)
        folds = np.sort(np.reshape(dice.sample(range(ROWS), ROWS), (5, -1)))
        return {**_parted((X + 300) / [10, 1000, 1], y), "folds": folds}

    def _ask(self, X: Floats, y: Ints, X_test: Floats, y_test: Ints, folds: Ints) -> tuple[Question, ...]:
        z = float(learn_scale(X).apply(X_test)[0, 0])
        slips = [(name, float(test[0, 0])) for name, (_, test) in scale_mistakes(X, X_test)]
        scaled = _number("scaled", z, *slips)
        if not scaled.clear:
            return ()
        logits = np.zeros(len(y))
        for fold in folds:
            logits[fold] = _logits(np.delete(X, fold, axis=0), np.delete(y, fold), X[fold])
        seen, unseen = np.split(_logits(X, y, np.vstack([X, X_test])), [len(y)])
        if np.abs(np.r_[logits, unseen]).min() < self.MARGIN:
            return ()
        validation, training, test = (
            float(np.mean((scores >= 0) != labels))
            for scores, labels in [(logits, y), (seen, y), (unseen, y_test)]
        )
        return (
            scaled,
            _number("validation", validation, ("fold_in_training", training), _as_accuracy(validation)),
            _number("test", test, ("validation_for_test", validation), _as_accuracy(test)),
        )


def _logits(X: Floats, y: Ints, new: Floats) -> Floats:
    scale = learn_scale(X)
    return fit_logistic(scale.apply(X), y, PENALTY).scores(scale.apply(new))


def _parted(X: Floats | Ints, y: Ints) -> dict[str, Any]:
    return {"X": X[:ROWS].astype(float), "y": y[:ROWS], "X_test": X[ROWS:].astype(float), "y_test": y[ROWS:]}


def _as_accuracy(error: float) -> tuple[str, float]:
    return "accuracy_for_error", 1 - error


LABS: dict[str, type[LabHomework]] = {f"lab_{kind.lesson}": kind for kind in (Logistic, Forest, Applied)}


def draw(topic: str, dice: Dice) -> LabHomework:
    while not (drawn := LABS[topic].draw(dice)).usable:
        pass
    return drawn
