"""Labels with scores, for the lesson on metrics: made-up patients, or real rows that a model never saw."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ..activations import sigmoid
from ..dataset import Dataset
from ..engine.arrays import Floats, Ints
from ..engine.design_matrix import DesignMatrix
from ..logistic import fit_logistic


@dataclass(frozen=True, eq=False)
class Scored:
    y: Ints
    scores: Floats


def population(ill: int, quality: float, people: int = 100) -> Scored:
    """Each group's logits follow a bell curve of width 1, and `quality` is the distance between the two.

    The logits are evenly spaced quantiles, not random draws, so the picture holds still when a control moves.
    """

    def bell(n: int, centre: float) -> list[float]:
        return [NormalDist(centre).inv_cdf((i + 0.5) / n) for i in range(n)]

    logits = bell(ill, quality / 2) + bell(people - ill, -quality / 2)
    return Scored(np.repeat([1, 0], [ill, people - ill]), sigmoid(logits))


def score_held_out(data: Dataset, share: float = 0.3) -> Scored:
    """Fit on some rows and score the others. Nothing is learned from those, not even their categories."""
    train, test = data.hold_out(share)
    design = DesignMatrix.learn(train.features)
    model = fit_logistic(design.matrix(train.features), train.y)
    return Scored(test.y, model.probabilities(design.matrix(test.features)))


def thresholds_for(scores: Floats, stops: Sequence[float]) -> list[float]:
    """These evenly spaced thresholds, and one more at either end if they cannot flag everybody or nobody."""
    step = (stops[-1] - stops[0]) / (len(stops) - 1) or 1

    def tidy(threshold: float) -> float:
        return round(threshold, 2 - int(np.floor(np.log10(step))))

    below = [min(tidy(stops[0] - step), float(scores.min()))] if scores.min() < stops[0] else []
    above = [max(tidy(stops[-1] + step), float(np.nextafter(scores.max(), np.inf)))]
    return [*below, *stops, *(above if scores.max() >= stops[-1] else [])]
