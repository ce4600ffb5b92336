import tracemalloc

import numpy as np
import pytest
from pytest import approx
from sklearn.metrics import log_loss
from sklearn.preprocessing import PolynomialFeatures

from core.cases import plane
from core.cases.point_sets import PRESETS, along_stroke, preset
from core.linear import Line
from core.logistic import train_logistic

SQUARE = (0, 10), (0, 10)


def split(name):
    rows = np.array(preset(name))
    return rows[:, :2], rows[:, 2].astype(int)


def accuracy(classify, X, y):
    return np.mean((classify(X) >= 0.5) == y)


@pytest.mark.parametrize("name", PRESETS)
def test_the_lessons_rate_settles_on_every_preset(name):
    assert not train_logistic(*split(name)).overshoots


@pytest.mark.parametrize(("name", "degree"), [("xor", 2), ("circles", 2), ("spiral", 7)])
def test_what_bends_the_boundary(name, degree):
    X, y = split(name)
    assert accuracy(train_logistic(X, y, epochs=2000).probabilities, X, y) < 0.8
    for classify in (
        plane.polynomial(X, y, degree),
        plane.trees(X, y, 12, False),
        plane.trees(X, y, 12, True),
    ):
        assert accuracy(classify, X, y) == 1


def test_powers_equal_scikit_learn():
    X, _ = split("lesson")
    assert plane.powers(X, 4) == approx(PolynomialFeatures(4, include_bias=False).fit_transform(X))


@pytest.mark.parametrize(
    ("weights", "bias", "ends"),
    [((1, 0), -4, [[4, 0], [4, 10]]), ((1, 1), -5, [[0, 5], [5, 0]]), ((0, 0), 0, []), ((1, 0), 50, [])],
)
def test_boundaries_that_are_vertical_absent_or_out_of_sight(weights, bias, ends):
    assert sorted(plane.boundary(Line(np.array(weights), bias), 0, SQUARE).tolist()) == ends


def test_surface_rows_go_up_and_columns_go_right():
    assert plane.surface(lambda at: at @ [1, 100], SQUARE, 2).tolist() == [[0, 10], [1000, 1010]]


def test_a_stroke_gives_evenly_spaced_points_however_it_was_sampled():
    assert along_stroke([(0, 0), (0.1, 0), (0.1, 0), (4, 0)], 1)[:, 0] == approx([0, 1, 2, 3, 4])
    assert along_stroke([(3, 4)], 1).tolist() == [[3, 4]]


def test_the_first_step_is_the_mean_of_the_points_pulls():
    X, y = np.array([[2.0, 4], [7, 6], [6, 8], [9, 6]]), np.array([0, 1, 1, 1])
    pulls, step = plane.first_pulls(X, y), train_logistic(X, y, 0.1, 1)
    assert pulls[:2].tolist() == [[1, 2, 0.5], [-3.5, -3, -0.5]]
    assert -0.1 * pulls.mean(axis=0) == pytest.approx([*step.weights, step.bias])


def test_a_long_descent_never_holds_the_logits_of_all_its_steps():
    X = np.random.default_rng(0).uniform(0, 10, (1000, 2))
    y = (X[:, 0] > 5).astype(int)
    tracemalloc.start()
    descent = train_logistic(X, y, epochs=2000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2_000_000
    for step in (0, 9, 10, 2000):
        assert descent.losses[step] == pytest.approx(log_loss(y, descent.at(step).probabilities(X)))
