from itertools import combinations

import numpy as np
import pytest
from sklearn.tree import DecisionTreeRegressor

from core.cases.forest_study import (
    Study,
    agreement,
    error_curves,
    importance_beside_noise,
    pairwise_agreement,
    regions,
)
from core.dataset import bundled
from core.forest import grow_forest
from core.importance import impurity_importance
from core.tree import grow_tree

IRIS = bundled("iris")
MASS = bundled("penguins", "body_mass_g").complete(["species", "sex", "flipper_length_mm", "bill_depth_mm"])


@pytest.mark.parametrize(("table", "rules"), [(IRIS, {}), (MASS, {"criterion": "mse", "min_leaf": 5})])
def test_each_point_of_the_curves_is_a_forest_of_that_size(table, rules):
    reported = []
    curves = error_curves(Study(table, 8, seed=3, progress=reported.append))
    train, test = table.hold_out()
    for size in 1, 8:
        forest = grow_forest(train.features, train.target, size, 3, **rules)
        predicted = forest.predict(test.features)
        loss = predicted != test.target if table.classes else (predicted - test.target) ** 2
        assert curves.held_out[size - 1] == pytest.approx(loss.mean())
        assert curves.out_of_bag[size - 1] == pytest.approx(forest.oob_error)
    assert reported == [done / 8 for done in range(1, 9)]


def test_a_new_seed_moves_the_tree_more_than_the_forest():
    sepals = IRIS.complete(["sepal_length", "sepal_width"])
    first, second = (regions(Study(sepals, 40, seed)) for seed in (0, 1))
    tree, forest = first.change(second)
    assert tree > 2 * forest > 0
    corner = np.array([[first.xs[0], first.ys[-1]]])
    expected = grow_forest(sepals.features, sepals.target, 40).predict(corner)[0]
    assert IRIS.classes[int(first.forest[-1, 0])] == expected == "setosa"


def test_more_features_make_trees_more_alike():
    results = agreement(Study(bundled("breast_cancer").sample(200)))
    assert (results[0].max_features, results[-1].max_features) == (1, 30)
    assert results[0].agreement < results[-1].agreement
    assert results[0].forest_error < results[0].tree_error


def test_agreement_is_the_share_of_rows_on_which_two_trees_agree():
    labels = np.random.default_rng(0).integers(3, size=(5, 20))
    expected = np.mean([(a == b).mean() for a, b in combinations(labels, 2)])
    assert pairwise_agreement(np.eye(3)[labels]) == pytest.approx(expected)
    assert pairwise_agreement(np.zeros((3, 1, 4))) == 1


def test_impurity_importance_equals_scikit_learns():
    X = np.random.default_rng(0).normal(size=(200, 3))
    y = X[:, 0] + X[:, 1] ** 2
    oracle = DecisionTreeRegressor(max_depth=4, min_samples_leaf=10).fit(X, y)
    tree = grow_tree(X, y, "mse", max_depth=4, min_leaf=10)
    assert impurity_importance(tree) == pytest.approx(oracle.feature_importances_)


def test_noise_earns_impurity_importance_but_none_by_permutation():
    found = importance_beside_noise(Study(IRIS.complete(["sepal_length", "sepal_width"]), 40))
    assert found.impurity.sum() == pytest.approx(1)
    assert found.impurity[-1] > 0.15
    assert abs(found.permutation[-1]) < 0.03 < found.permutation[0]
