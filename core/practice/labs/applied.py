"""The trials of lab 3: an honest score, and features on one scale."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from ...dataset import Dataset
from ...engine.arrays import Floats
from ...logistic import fit_logistic
from ...standardising import learn_scale
from ...validation import Learner, cross_validate, error
from .trial import Trial

PENALTY = 1.0  # scikit-learn's own, C = 1
SOLVER_SLACK = 0.002  # scikit-learn stops a little short of the best weights


def scale_mistakes(train: Floats, test: Floats) -> list[tuple[str, tuple[Floats, Floats]]]:
    """Both tables, as each mistake would standardise them. Homework is drawn by this list, so it stays."""
    scale, leaked = learn_scale(train), learn_scale(np.vstack([train, test]))

    def by(mean: ArrayLike, spread: ArrayLike) -> tuple[Floats, Floats]:
        return (train - np.asarray(mean)) / spread, (test - np.asarray(mean)) / spread

    return [
        ("test_row_in_scale", by(leaked.mean, leaked.spread)),
        ("own_scale", (scale.apply(train), learn_scale(test).apply(test))),
        ("test_not_scaled", (scale.apply(train), test)),
        ("variance_for_spread", by(scale.mean, scale.spread**2)),
        ("n_minus_one", by(scale.mean, train.std(axis=0, ddof=1))),
        ("not_centred", by(0, scale.spread)),
        ("one_scale", by(train.mean(), train.std())),
    ]


def _table(rows: ArrayLike, labels: list[int]) -> Dataset:
    return Dataset(pd.DataFrame(np.asarray(rows)), pd.Series(labels, dtype="category"))


def _split(y: list[int], share: float) -> Trial:
    _, test = _table(y, y).hold_out(share)
    held = sorted(test.target.tolist())
    return Trial({"y": y, "share": share, "rng": "rng"}, chance={"y": y, "held": held, "size": len(held)})


def _standardise(train: list[list[float]], test: list[list[float]], trap: str | None = None) -> Trial:
    scale, other = learn_scale(train), learn_scale(test)
    from_test = "scale_from_test", (other.apply(train), other.apply(test))
    mistakes = [] if trap else [*scale_mistakes(np.array(train), np.array(test)), from_test]
    return Trial({"train": train, "test": test}, [(scale.apply(train), scale.apply(test))], mistakes, trap)


def _nearest(train: Dataset, new: pd.DataFrame) -> ArrayLike:
    """The class of the nearest training row. It is never wrong on a row that it has seen."""
    gaps = new.to_numpy() - train.features.to_numpy().T
    return train.target.to_numpy()[np.abs(gaps).argmin(axis=1)]


ALWAYS_ZERO = "lambda X_train, y_train, X_new: np.zeros(len(X_new), int)"
LEARNERS: dict[str, Learner] = {"nearest": _nearest, ALWAYS_ZERO: lambda _, new: np.zeros(len(new), int)}


def _cross_validate(name: str, x: list[float], y: list[int], folds: tuple[list[int], ...]) -> Trial:
    """`name` is the learner, as a notebook writes it."""
    rows, learner = [[value] for value in x], LEARNERS[name]
    data, parts = _table(rows, y), [np.array(fold) for fold in folds]
    errors, others = cross_validate(learner, data, parts), [np.delete(range(len(y)), p) for p in parts]
    pairs = [(data.rows(fold), data.rows(rest)) for fold, rest in zip(parts, others, strict=True)]
    mistakes = [
        ("fold_in_training", [error(learner, data, fold) for fold, _ in pairs]),
        ("accuracy_for_error", 1 - errors),
        ("errors_counted", errors * [len(fold) for fold in folds]),
        ("trained_on_fold", [error(learner, fold, rest) for fold, rest in pairs]),
        ("mean_of_folds", errors.mean()),
        ("learner_ignored", cross_validate(_nearest, data, parts)),
    ]
    return Trial({"learner": name, "X": rows, "y": y, "folds": folds}, [errors], mistakes)


def _probabilities(train: list[list[float]], y: list[int], new: list[list[float]]) -> Trial:
    def predicted(train: ArrayLike, new: ArrayLike) -> Floats:
        return fit_logistic(train, y, PENALTY).probabilities(new)

    scale, slips = learn_scale(train), dict(scale_mistakes(np.array(train), np.array(new)))
    p = predicted(scale.apply(train), scale.apply(new))
    mistakes = [
        *((name, predicted(*slips[name])) for name in ("test_row_in_scale", "own_scale", "test_not_scaled")),
        ("not_scaled", predicted(train, new)),
        ("other_column", 1 - p),
        ("other_column", np.c_[1 - p, p]),
        ("classes_for_probabilities", p >= 0.5),
    ]
    return Trial({"X_train": train, "y_train": y, "X_new": new}, [p], mistakes, tolerance=SOLVER_SLACK)


def trials() -> dict[str, list[Trial]]:
    return {
        "split": [
            _split([0, 0, 0, 0, 1, 1, 1, 1], 0.25),
            _split([1, 0, 0] * 5, 0.4),
            _split([0] * 4 + [1] * 9, 0.3),
        ],
        "standardise": [
            _standardise([[1.0], [5.0]], [[7.0], [9.0]]),
            _standardise([[1.0, 10.0], [5.0, 40.0], [3.0, 10.0]], [[7.0, 20.0]]),
            _standardise([[1.0, 4.0], [5.0, 4.0], [3.0, 4.0]], [[7.0, 6.0]], "constant_column"),
        ],
        "cross_validate": [
            _cross_validate("nearest", [1.0, 2.0, 4.0, 8.0, 16.0], [0, 0, 1, 1, 1], ([0, 3], [1, 2], [4])),
            _cross_validate(
                "nearest", [9.0, 1.0, 20.0, 4.0, 2.0, 13.0], [1, 0, 0, 1, 0, 1], ([1, 2, 5], [0, 3, 4])
            ),
            _cross_validate(ALWAYS_ZERO, [1.0, 2.0, 4.0, 8.0, 16.0], [0, 0, 1, 1, 1], ([0, 3], [1, 2], [4])),
        ],
        "probabilities": [
            _probabilities([[1.0], [3.0], [9.0]], [0, 0, 1], [[2.0], [12.0]]),
            _probabilities([[1.0, 30.0], [2.0, 10.0], [4.0, 50.0], [6.0, 20.0]], [0, 1, 0, 1], [[3.0, 15.0]]),
        ],
    }
