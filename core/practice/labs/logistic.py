"""The trials of lab 1: logistic regression, softmax and metrics."""

import math
from typing import Any

import numpy as np

from ...activations import logit, sigmoid, softmax
from ...engine.arrays import Floats
from ...logistic import gradient, train_logistic
from ...losses import cross_entropy, squared_error_gradient
from ...metrics import confusion
from .trial import TOLERANCE, Trial

EPSILON = 1e-7  # the one that the task suggests


def ascend(X: Floats, y: Floats, rate: float, steps: int) -> tuple[Floats, float]:
    """Where the loop ends if it adds the gradient."""
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        dw, db = gradient(X, y, w, b)
        w, b = w + rate * dw, b + rate * db
    return w, b


def _without_bias(X: Floats, y: Floats, rate: float, steps: int) -> tuple[Floats, float]:
    w = np.zeros(X.shape[1])
    for _ in range(steps):
        w = w - rate * gradient(X, y, w, 0)[0]
    return w, 0


def _sigmoid(z: list[float]) -> Trial:
    mistakes = [("exponent_sign", 1 - sigmoid(z)), ("no_brackets", 1 + np.exp(np.negative(z)))]
    return Trial({"z": z}, [sigmoid(z)], mistakes)


def _large_epsilons(p: list[float], y: list[int]) -> list[tuple[str, float]]:
    """The loss with each round epsilon that is large enough to show, added or as a clip."""
    own = np.where(y, p, np.subtract(1, p))
    moved = (q for epsilon in (1e-2, 1e-3, 1e-4) for q in (own + epsilon, own.clip(epsilon, 1 - epsilon)))
    return [("large_epsilon", -np.log(q).mean()) for q in moved]


def _sure_and_wrong(y: int) -> Trial:
    """The loss is −ln epsilon, and an epsilon above the tolerance fails the trials before this."""
    usual, floor = cross_entropy(logit([EPSILON, TOLERANCE]), [1, 1])
    return Trial({"p": [1.0 - y], "y": [y]}, [usual], [("sure_rows_skipped", 0)], "log_zero", floor=floor)


def _cross_entropy(p: list[float], y: list[int]) -> Trial:
    losses = cross_entropy(logit(p), y)
    mistakes = [
        ("loss_summed", losses.sum()),
        ("loss_of_each_row", losses),
        ("negative_loss", -losses.mean()),
        ("log_ten", losses.mean() / math.log(10)),
        ("log_two", losses.mean() / math.log(2)),
        ("other_label", cross_entropy(-logit(p), y).mean()),
        ("one_term", (losses * y).mean()),
        *_large_epsilons(p, y),
    ]
    return Trial({"p": p, "y": y}, [losses.mean()], mistakes)


def _gradient(rows: list[list[float]], labels: list[int], weights: list[float], b: float) -> Trial:
    X, y, w, n = np.array(rows), np.array(labels), np.array(weights), len(rows)
    dw, db = gradient(X, y, w, b)

    def pulled_by(errors: Floats) -> tuple[Floats, float]:
        return errors @ X / n, float(errors.mean())

    mistakes = [
        *(("summed", summed) for summed in [(n * dw, n * db), (n * dw, db), (dw, n * db)]),
        ("gradient_sign", (-dw, -db)),
        ("no_bias", gradient(X, y, w, 0)),
        ("logit_is_probability", pulled_by(X @ w + b - y)),
        ("other_gradient", pulled_by(squared_error_gradient(X @ w + b, y))),
        ("other_gradient", pulled_by(squared_error_gradient(X @ w + b, y) / 2)),
    ]
    return Trial({"X": rows, "y": labels, "w": weights, "b": b}, [(dw, db)], mistakes)


def _train(rows: list[list[float]], labels: list[int], rate: float, steps: int) -> Trial:
    def after(rate: float, steps: int) -> tuple[Floats, float]:
        return train_logistic(rows, labels, rate, steps).path[-1]

    mistakes = [
        ("added", ascend(np.array(rows), np.array(labels), rate, steps)),
        ("no_rate", after(1, steps)),
        ("summed", after(rate * len(rows), steps)),
        ("bias_stays", _without_bias(np.array(rows), np.array(labels), rate, steps)),
        ("gradient_once", after(rate * steps, 1)),
        *(("step_count", after(rate, taken)) for taken in (1, steps - 1, steps + 1)),
    ]
    return Trial({"X": rows, "y": labels, "rate": rate, "steps": steps}, [after(rate, steps)], mistakes)


def _softmax(z: list[float]) -> Trial:
    mistakes = [
        ("logits_over_sum", np.divide(z, sum(z))),
        ("sigmoid_for_softmax", sigmoid(z)),
        *(("not_shared_out", np.exp(np.subtract(z, shift))) for shift in (0, max(z))),
    ]
    return Trial({"z": z}, [softmax(z)], mistakes)


def _precision_recall(y: list[int], scores: list[float], threshold: float) -> Trial:
    def both(threshold: float) -> tuple[float | None, float | None]:
        counts = confusion(y, scores, threshold)
        return counts.precision, counts.recall

    given, right = {"y": y, "scores": scores, "threshold": threshold}, both(threshold)
    if None in right:
        as_nan = [math.nan if x is None else x for x in right]
        neither = [("both_undefined", result) for result in (None, (None, None), (math.nan, math.nan))]
        return Trial(given, [right, as_nan], neither, "zero_over_zero")
    mistakes = [
        ("swapped", right[::-1]),
        ("threshold_ignored", both(0.5)),
        ("strict_threshold", both(math.nextafter(threshold, math.inf))),
    ]
    return Trial(given, [right], mistakes)


def trials() -> dict[str, list[Trial]]:
    huge, three = [-1000.0, 1000.0], [[1.0, 2.0], [3.0, 1.0], [2.0, 4.0]]
    sure: dict[str, Any] = {"p": [0.0, 1.0], "y": [0, 1]}
    return {
        "sigmoid": [
            _sigmoid([2.0]),
            _sigmoid([-2.0, 0.0]),
            Trial({"z": huge}, [sigmoid(huge)], trap="overflow"),
        ],
        "cross_entropy": [
            _cross_entropy([0.8], [1]),
            _cross_entropy([0.8], [0]),
            _cross_entropy([0.9, 0.4], [1, 0]),
            Trial(sure, [cross_entropy(huge, sure["y"]).mean()], _large_epsilons(**sure), "log_zero"),
            _sure_and_wrong(1),
            _sure_and_wrong(0),
        ],
        "gradient": [
            _gradient([[2.0]], [1], [0.5], -0.25),
            _gradient([[2.0], [1.0]], [1, 0], [0.5], -0.25),
            _gradient(three, [0, 1, 1], [0.5, -1.0], 0.25),
        ],
        "train": [
            _train([[3.0]], [1], 0.1, 1),
            _train([[3.0]], [1], 0.1, 2),
            _train(three, [0, 1, 1], 0.2, 10),
        ],
        "softmax": [
            _softmax([2.0, 1.0]),
            *(
                Trial({"z": z}, [softmax(z)], trap="softmax_overflow")
                for z in ([1000.0, 999.0], [-999.0, -1000.0], huge)
            ),
            _softmax([2.0, 1.0, 0.1]),
        ],
        "precision_recall": [
            _precision_recall([1, 0], [0.9, 0.8], 0.5),
            _precision_recall([1, 1], [0.9, 0.6], 0.7),
            _precision_recall([1, 1], [0.9, 0.7], 0.7),
            _precision_recall([1, 0, 0], [0.9, 0.8, 0.1], 0.5),
            _precision_recall([0, 1], [0.9, 0.1], 0.5),
            _precision_recall([1, 0], [0.3, 0.1], 0.5),
            _precision_recall([0, 0], [0.9, 0.1], 0.5),
            _precision_recall([1, 0, 1, 0, 0, 1, 0], [0.9, 0.8, 0.7, 0.6, 0.55, 0.2, 0.1], 0.3),
        ],
    }
