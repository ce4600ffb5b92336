"""Whatever is passed to a documented call gives the right value, or a ValueError that names the cause."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from core.activations import sigmoid, softmax
from core.dataset import bundled
from core.forest import grow_forest
from core.linear import fit_least_squares
from core.logistic import fit_logistic, train_logistic
from core.metrics import average_precision, confusion, roc_auc
from core.multiclass import fit_softmax
from core.tree import grow_tree

X, Y = np.arange(1.0, 7)[:, None], np.array([0, 0, 1, 0, 1, 1])
FRAME = pd.DataFrame({"a": X[:, 0], "b": [30.0, 10, 20, 20, 10, 50]})
METRICS = [confusion, roc_auc, average_precision]
MODELS = {
    "line": lambda X, y: fit_least_squares(X, y).scores,
    "descent": lambda X, y: train_logistic(X, y, 0.001).at(-1).probabilities,
    "newton": lambda X, y: fit_logistic(X, y).probabilities,
    "softmax": lambda X, y: fit_softmax(X, y).probabilities,
    "tree": lambda X, y: grow_tree(X, y).predict_proba,
    "forest": lambda X, y: grow_forest(X, y, 3).predict_proba,
}
every_model = pytest.mark.parametrize("learn", MODELS.values(), ids=MODELS)


@pytest.mark.parametrize("call", [fit_logistic, train_logistic, *METRICS])
@pytest.mark.parametrize(
    ("y", "cause"),
    [
        (2 * Y - 1, "only 0 and 1, but holds -1, 1"),
        (Y + 1, "only 0 and 1, but holds 1, 2"),
        (Y / 2, "only 0 and 1"),
        (np.where(Y, "yes", "no"), "holds 'no', 'yes'"),
        (pd.Series(Y.astype(str), dtype="category"), "holds '0', '1'"),
        ([*Y[:5], None], "missing"),
        (pd.Series([*Y[:5], None], dtype="boolean"), "missing"),
        (np.eye(2)[Y], "one column"),
        (Y[:5], "rows differ"),
        (Y[:1], "rows differ"),
    ],
)
def test_labels_other_than_0_and_1_are_refused(call, y, cause):
    with pytest.raises(ValueError, match=cause):
        call(*((y, X) if call in METRICS else (X, y)))


@every_model
def test_labels_and_a_single_feature_may_come_in_any_shape(learn):
    expected = learn(X, Y)(X)
    for y in Y[:, None], Y == 1, Y * 1.0, pd.DataFrame({"y": Y}), pd.Series(Y, dtype="Int64"), tuple(Y):
        assert learn(X, y)(X) == approx(expected)
    for x in X[:, 0], list(range(1, 7)), FRAME["a"], FRAME[["a"]], X.astype(object):
        assert learn(x, Y)(x) == approx(expected)
        assert learn(x, Y)(X) == approx(expected)


@every_model
def test_columns_are_found_by_name(learn):
    answer = learn(FRAME, Y)
    expected = answer(FRAME.to_numpy())
    assert answer(FRAME[["b", "a"]].assign(note="text")) == approx(expected)
    assert answer(pd.DataFrame(FRAME.to_numpy())) == approx(expected)
    for row in FRAME[["b", "a"]].iloc[5], [6, 50]:
        assert np.ravel(answer(row)) == approx(np.ravel(expected[5]))
    assert learn(FRAME.to_numpy(), Y)(FRAME) == approx(expected)


@every_model
@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (FRAME.rename(columns={"b": "B"}), "lack: 'b'"),
        (FRAME[["a", "b", "b"]], "same name"),
        (X, "2 columns"),
        ([1, 2, 3], "2 columns"),
        ([[1, np.nan]], "missing"),
        ([[1, "tall"]], "only numbers"),
    ],
)
def test_rows_that_do_not_fit_the_model_are_refused(learn, rows, cause):
    with pytest.raises(ValueError, match=cause):
        learn(FRAME, Y)(rows)


@every_model
def test_gaps_and_empty_tables_are_refused(learn):
    for gap in np.nan, np.inf:
        with pytest.raises(ValueError, match="missing or infinite"):
            learn(FRAME.replace(50, gap), Y)
    with pytest.raises(ValueError, match="one row"):
        learn(X[:0], Y[:0])


@pytest.mark.parametrize("fit", [fit_least_squares, fit_logistic, fit_softmax])
@pytest.mark.parametrize(
    ("features", "cause"),
    [
        (X * 1e-200, "change its units"),
        (X * 1e300, "change its units"),
        (FRAME.assign(b="tall"), "only numbers"),
        (pd.DataFrame({"day": pd.date_range("2020-01-01", periods=6)}), "only numbers"),
        ([[1, 2], *X[1:].tolist()], "one length"),
    ],
)
def test_features_that_no_line_can_take_are_refused(fit, features, cause):
    with pytest.raises(ValueError, match=cause):
        fit(features, Y)


@pytest.mark.parametrize("metric", METRICS)
def test_scores(metric):
    y, scores = [1, 0, 1, 0], np.array([0.9, 0.6, 0.4, 0.1])
    assert metric(np.c_[y], scores) == metric(y, scores[:, None]) == metric(y, scores)
    assert metric(y, [np.inf, np.inf, 0.4, -np.inf]) == metric(y, [0.9, 0.9, 0.4, 0.1])
    for bad, cause in ([0.9, np.nan, 0.4, 0.1], "missing"), (np.c_[1 - scores, scores], "one column"):
        with pytest.raises(ValueError, match=cause):
            metric(y, bad)


def test_no_rows_have_no_area():
    assert (roc_auc([], []), average_precision([], [])) == (None, None)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: confusion(Y, X, threshold=np.nan), "threshold"),
        (lambda: train_logistic(X, Y, learning_rate=-0.1), "learning_rate"),
        (lambda: train_logistic(X, Y, epochs=-1), "epochs"),
        (lambda: fit_softmax(X, Y - 1), "number the classes"),
        (lambda: fit_softmax(X, list("aabbcc")), "number the classes"),
        (lambda: fit_softmax(X, Y, penalty=-1), "penalty"),
        (lambda: sigmoid(["high"]), "only numbers"),
        (lambda: softmax([1, 2], temperature=0), "temperature"),
        (lambda: softmax([1, np.nan]), "missing"),
        (lambda: softmax([]), "last axis"),
        (lambda: softmax([[2], [1], [0.1]]), "last axis"),
        (lambda: grow_tree(X, Y, max_depth=2.5), "max_depth"),
        (lambda: grow_tree(X, Y, min_leaf=0.1), "min_leaf"),
        (lambda: grow_tree(X, np.eye(2)[Y]), "one column"),
        (lambda: grow_tree(X.astype(str), Y).predict(X), "learned the categories"),
        (lambda: grow_tree(X, Y, "mse").predict_proba(X), "no classes"),
        (lambda: grow_forest(X, Y, 2.5), "n_trees"),
        (lambda: grow_forest(X, Y, draws=[(0, 1)]), "list of Draws"),
        (lambda: grow_forest(X, Y, seed=None), "seed"),
        (lambda: grow_forest(X, Y, max_features="sqrt"), "max_features"),
        (lambda: bundled("Iris"), "tables are iris"),
        (lambda: bundled("iris", "kind"), "no column 'kind'"),
        (lambda: bundled("iris").y, "two classes"),
    ],
)
def test_other_mistakes_are_named(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_numbers_beside_text_in_one_array_are_still_cut_at_thresholds():
    mixed = FRAME.assign(b="same").to_numpy()
    assert grow_tree(mixed, [0, 0, 0, 1, 1, 1]).root.threshold == 3.5


def test_a_tree_takes_a_row_as_a_dict_or_no_rows_at_all():
    tree = grow_tree(FRAME.assign(b=list("xxyxyy")), Y)
    assert tree.predict({"b": "y", "a": 1}).tolist() == [1]
    assert tree.predict(pd.DataFrame({"a": [], "b": []})).tolist() == []
