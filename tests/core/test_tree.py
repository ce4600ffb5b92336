from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from core.candidates import candidates, strongest
from core.cases.forest_examples import EXAMPLES
from core.cases.walkthrough import training_marks, why_leaf
from core.dataset import bundled
from core.impurity import Group, SplitArithmetic, entropy, gini, mse
from core.tree import grow_tree

FLOWERS, SUNBURN = EXAMPLES["flowers"].table, EXAMPLES["sunburn"].table


def column(*values):
    return pd.DataFrame({"x": values})


def best_gains(tree):
    return pd.Series({c: c.split.gain for c in candidates(tree)}).groupby(lambda c: c.split.feature).max()


def test_impurities_are_exact():
    assert gini([1, 3]) == Fraction(3, 8)
    assert entropy([3, 3, 0]) == 1
    assert entropy([1, 3]) == pytest.approx(0.811, abs=5e-4)
    assert mse([0.1, 0.3]) == Fraction(1, 100)
    parent, *children = (Group.of_counts(counts, "gini") for counts in ([3, 3], [2, 0], [1, 3]))
    working = SplitArithmetic(parent, tuple(children))
    assert (working.parent.impurity, working.remaining, working.gain) == (0.5, 0.25, 0.25)


@pytest.mark.parametrize("n_features", [2, 3, 4])
def test_the_lessons_tree_ignores_the_other_columns(n_features):
    tree = grow_tree(FLOWERS.features.iloc[:, :n_features], FLOWERS.target, max_depth=2)
    root, second = tree.root, tree.root.children[1]
    assert (root.impurity, root.feature, root.threshold) == (0.5, "petal_length", 1.1)
    assert (second.impurity, second.feature, second.threshold) == (0.375, "petal_length", 1.5)
    assert [root.gain, second.gain] == pytest.approx([0.25, 0.125])
    assert [node.counts for node in tree.nodes()] == [[3, 3], [2, 0], [1, 3], [1, 1], [0, 2]]
    assert [why_leaf(tree, node) for node in tree.nodes() if not node.split] == ["pure", "depth", "pure"]
    assert training_marks(tree).right == 5


def test_every_tie_at_the_lessons_root_is_listed():
    found = candidates(grow_tree(FLOWERS.features, FLOWERS.target))
    tied = [c for c in found if c.best]
    assert [(c.split.feature, c.split.threshold, c.chosen) for c in tied] == [
        ("petal_length", 1.1, True),
        ("petal_length", 1.5, False),
        ("petal_width", 0.8, False),
        ("sepal_length", 5.15, False),
        ("sepal_width", 2.9, False),
    ]
    assert {c.working.gain for c in tied} == {Fraction(1, 4)}
    assert strongest(found, 3) == tied[:3]


def test_multiway_hair_gains_a_third():
    hair = candidates(grow_tree(SUNBURN.features, SUNBURN.target, multiway=True))[0]
    assert (hair.split.categories, hair.working.gain) == (("black", "auburn", "brown"), Fraction(1, 3))


def test_a_tie_in_the_last_float_digit_goes_to_the_lowest_threshold():
    tree = grow_tree(column(*range(1, 9)), list("AABAAABA"))
    assert tree.root.threshold == 2.5
    assert [c.split.threshold for c in candidates(tree) if c.best] == [2.5, 6.5]


def test_tied_categories_go_to_the_first_in_the_table():
    assert grow_tree(column("z", "a", "m"), list("ABC")).root.split.categories == ("z",)


@pytest.mark.parametrize(
    "pair", [(20000000, 20000001), (1e-8, 2e-8), (0.3, 0.1 + 0.2), (1.6e308, 1.7e308), (0.0, 5e-324)]
)
def test_close_and_extreme_values_are_parted(pair):
    tree = grow_tree(column(*pair), ["A", "B"])
    assert list(tree.predict(column(*pair))) == ["A", "B"]
    assert [child.size for child in tree.root.children] == [1, 1]


def test_the_printed_threshold_is_the_one_used():
    tree = grow_tree(column(1.7, 1.9), ["A", "B"])
    assert tree.root.threshold == 1.8
    assert tree.predict(column(1.8))[0] == "A"
    assert tree.path(column(1.8)) == [tree.root, tree.root.children[0]]


@pytest.mark.parametrize("criterion", ["gini", "entropy", "mse"])
def test_xor_is_fitted_though_the_first_split_gains_nothing(criterion):
    X, y = np.array([[0, 0], [0, 1], [1, 0], [1, 1]]), [0, 1, 1, 0]
    tree = grow_tree(X, y, criterion)
    assert tree.root.gain == pytest.approx(0)
    assert list(tree.predict(X)) == y


def test_an_unseen_category_goes_with_the_rest_or_stops_at_a_multiway_split():
    features, target = column("a", "b", "c", "c"), list("ABCC")
    assert grow_tree(features, target).predict(column("new"))[0] == "B"
    multiway = grow_tree(features, target, multiway=True)
    assert multiway.path(column("new")) == [multiway.root]
    assert multiway.predict_proba(column("new", "a")).tolist() == [[0.25, 0.25, 0.5], [1, 0, 0]]


def test_a_tree_deeper_than_the_recursion_limit():
    x = np.arange(1100)
    tree = grow_tree(column(*x), x % 2)
    assert max(node.depth for node in tree.nodes()) > 1000
    assert (tree.predict(column(*x)) == x % 2).all()


def test_regression_is_not_upset_by_a_large_offset_or_by_rounding():
    assert grow_tree(column(1, 2, 3, 4), 1e12 + np.array([0, 0, 1, 1]), "mse").root.gain == 0.25
    assert grow_tree(column(1, 2, 3), [0.1] * 3, "mse").root.split is None


def test_features_are_found_by_name():
    tree = grow_tree(FLOWERS.features, FLOWERS.target)
    assert list(tree.predict(FLOWERS.features.iloc[:, ::-1])) == list(FLOWERS.target)


@pytest.mark.parametrize(
    ("features", "target", "options", "message"),
    [
        (column(1, np.nan), [0, 1], {}, "missing or infinite"),
        (column(1, np.inf), [0, 1], {}, "missing or infinite"),
        (column("a", None), [0, 1], {}, "missing or infinite"),
        (column(1, 2), ["A", None], {}, "target has missing"),
        (column(1, 2), [0], {}, "one target for each row"),
        (column(1, 2), [0.5, 1.5], {}, "use criterion='mse'"),
        (column(1, 2), ["A", "B"], {"criterion": "mse"}, "numeric target"),
        (column(1, 2), [0, 1], {"criterion": "log"}, "criterion must be"),
        (column(1, 2), [0, 1], {"min_leaf": 0}, "min_leaf"),
    ],
)
def test_bad_input_is_named(features, target, options, message):
    with pytest.raises(ValueError, match=message):
        grow_tree(features, target, **options)


def test_iris():
    iris = bundled("iris")
    tree = grow_tree(iris.features[["petal_length", "petal_width"]], iris.target, max_depth=2)
    splits = [(node.feature, node.threshold) for node in tree.nodes() if node.split]
    assert splits == [("petal_length", 2.45), ("petal_width", 1.75)]
    assert [node.counts for node in tree.nodes() if not node.split] == [[50, 0, 0], [0, 49, 5], [0, 1, 45]]


def test_penguins():
    penguins = bundled("penguins").complete(bundled("penguins").numeric)
    root = grow_tree(penguins.features, penguins.target, max_depth=2).root
    assert (root.size, root.feature, root.threshold) == (342, "flipper_length_mm", 206.5)
    assert [(child.size, child.feature, child.threshold) for child in root.children] == [
        (213, "bill_length_mm", 43.35),
        (129, "bill_depth_mm", 17.65),
    ]


def test_play_tennis(published):
    table = pd.read_csv(published("playtennis_weather.csv")).drop(columns="id")
    features, target = table.drop(columns="play"), table["play"]
    gains = best_gains(grow_tree(features, target, "entropy", multiway=True))
    expected = {"outlook": 0.2467, "humidity": 0.1518, "wind": 0.0481, "temperature": 0.0292}
    assert gains.to_dict() == pytest.approx(expected, abs=5e-5)
    binary = grow_tree(features, target, "entropy").root
    assert (binary.feature, binary.gain) == ("outlook", pytest.approx(0.2260, abs=5e-5))


@pytest.mark.parametrize("criterion", ["gini", "entropy", "mse"])
@pytest.mark.parametrize("seed", range(4))
def test_equals_scikit_learn_without_ties(criterion, seed):
    rng = np.random.default_rng(seed)
    X, new = rng.normal(size=(2, 400, 4)).astype(np.float32).astype(float)
    signal = X[:, 0] * X[:, 1] + X[:, 2] + rng.normal(size=400)
    limits = {"max_depth": 4, "min_samples_leaf": 12, "random_state": 0}
    if criterion == "mse":
        y, oracle = signal, DecisionTreeRegressor(**limits)
    else:
        y = np.digitize(signal, [0] if seed % 2 else [-1, 1])
        oracle = DecisionTreeClassifier(criterion=criterion, **limits)
    oracle.fit(X, y)
    tree = grow_tree(X, y, criterion, max_depth=4, min_leaf=12)

    # Both list their nodes depth first. Where our candidates tie, scikit-learn may choose another.
    tie = next((i for i, n in enumerate(tree.nodes()) if sum(c.best for c in candidates(tree, n)) > 1), None)
    nodes, theirs = tree.nodes()[:tie], oracle.tree_
    assert len(nodes) >= 3
    assert [node.size for node in nodes] == list(theirs.n_node_samples[:tie])
    assert [node.impurity for node in nodes] == pytest.approx(theirs.impurity[:tie])
    assert [node.threshold if node.split else -2 for node in nodes] == pytest.approx(theirs.threshold[:tie])
    if tie is None:
        assert tree.predict(new) == pytest.approx(oracle.predict(new))


mixed_rows = st.lists(
    st.tuples(st.integers(0, 4), st.sampled_from("pqrs"), st.integers(-3, 3), st.integers(0, 2)),
    min_size=2,
    max_size=14,
)


@pytest.mark.parametrize("criterion", ["gini", "entropy", "mse"])
@given(rows=mixed_rows, multiway=st.booleans(), min_leaf=st.integers(1, 3))
def test_the_running_sums_agree_with_the_exact_arithmetic(criterion, rows, multiway, min_leaf):
    table = pd.DataFrame(rows, columns=["a", "b", "c", "y"])
    tree = grow_tree(table[["a", "b", "c"]], table["y"], criterion, multiway=multiway, min_leaf=min_leaf)
    for node in tree.nodes():
        found = candidates(tree, node)
        workings = [candidate.working for candidate in found]
        gains = [float(working.gain) for working in workings]
        assert [c.split.gain for c in found] == pytest.approx(gains, abs=1e-12)
        assert [c.best for c in found] == [gain > max(gains) - 1e-12 for gain in gains]
        assert all(child.size >= min_leaf for working in workings for child in working.children)
        assert [c.split for c in found if c.chosen] == ([node.split] if node.split else [])


@given(rows=mixed_rows, multiway=st.booleans())
def test_an_unlimited_tree_fits_any_table_without_contradictions(rows, multiway):
    table = pd.DataFrame(rows).drop_duplicates([0, 1, 2])
    tree = grow_tree(table[[0, 1, 2]], table[3], multiway=multiway)
    assert list(tree.predict(table)) == list(table[3])
