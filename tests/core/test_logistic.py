import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import log_loss

from core.engine.design_matrix import DesignMatrix
from core.linear import fit_least_squares
from core.logistic import fit_logistic, gradient, train_logistic
from core.losses import cross_entropy

POINTS = [(2, 2), (2, 4), (3, 3), (4, 2), (3, 5), (4, 6), (7, 6), (8, 7), (6, 8), (8, 5), (7, 8), (9, 6)]
LABELS = [0] * 6 + [1] * 6
seeds = st.integers(0, 10_000)


def column(*values):
    return np.array(values, dtype=float)[:, None]


def noisy(seed, n=200, d=3):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n, d))
    return X, (X.sum(axis=1) + rng.logistic(size=n) > 0).astype(int)


def test_descent_gives_the_lessons_numbers():
    fit = train_logistic(POINTS, LABELS)
    assert [*fit.weights, fit.bias] == approx([0.9979, -0.0408, -4.5722], abs=5e-5)
    assert fit.losses[-1] == approx(0.15384, abs=5e-6)
    assert fit.losses[:2] == approx([0.693147, 0.693215], abs=5e-7)
    assert list(fit.probabilities(POINTS) >= 0.5) == LABELS
    assert not fit.overshoots


def test_descent_keeps_its_history():
    fit = train_logistic(POINTS, LABELS, epochs=50)
    assert fit.at(7).weights == approx(train_logistic(POINTS, LABELS, epochs=7).weights)
    assert fit.losses[7] == approx(log_loss(LABELS, fit.at(7).probabilities(POINTS)))


def test_a_rate_too_large_overshoots_but_stays_finite():
    fit = train_logistic(column(600, 700, 500, 800), [0, 1, 1, 0])
    assert fit.overshoots
    assert np.isfinite(fit.losses).all()


@given(seeds)
def test_gradient_is_the_slope_of_the_mean_loss(seed):
    X, y = noisy(seed, n=9, d=2)
    w, b, h = X[0], 0.3, 1e-6
    dw, db = gradient(X, y, w, b)
    for slope, push in zip([*dw, db], [*X.T, 1], strict=True):
        rise = cross_entropy(X @ w + b + h * push, y) - cross_entropy(X @ w + b - h * push, y)
        assert slope == approx(rise.mean() / (2 * h), abs=1e-6)


@given(seeds)
def test_fits_equal_scikit_learn_in_any_units(seed):
    X, y = noisy(seed)
    units = np.array([1e-6, 1, 1e7])
    logistic = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-12).fit(X, y)
    fit = fit_logistic(X * units, y)
    assert fit.converged and not fit.separated
    assert [*fit.weights * units, fit.bias] == approx([*logistic.coef_[0], *logistic.intercept_], abs=1e-6)
    line, oracle = fit_least_squares(X * units, y), LinearRegression().fit(X, y)
    assert [*line.weights * units, line.bias] == approx([*oracle.coef_, oracle.intercept_])


@pytest.mark.parametrize(("x", "cut"), [((1, 2, 3, 4), 2.5), ((1, 2, 2, 3), 2)])
def test_separable_rows_have_no_optimum(x, cut):
    fit = fit_logistic(column(*x), [0, 0, 1, 1])
    assert fit.separated and not fit.converged
    assert fit.cut(0) == approx(cut, abs=0.01)
    assert np.isfinite(fit.loss)


@given(st.lists(st.tuples(st.integers(0, 8), st.booleans()), min_size=2, max_size=12))
def test_separation_is_reported_exactly_when_the_classes_do_not_overlap(rows):
    no, yes = ([x for x, label in rows if label == side] for side in (False, True))
    apart = not no or not yes or (len({*no, *yes}) > 1 and (max(no) <= min(yes) or max(yes) <= min(no)))
    fit = fit_logistic(column(*[x for x, _ in rows]), [label for _, label in rows])
    assert (fit.separated, fit.converged) == (apart, not apart)


@given(seeds)
def test_a_category_with_one_class_only_is_separation(seed):
    X, y = noisy(seed)
    rare = (np.arange(len(y)) < 20) & (y == 1)
    fit = fit_logistic(np.column_stack([X, rare]), y)
    assert fit.separated
    assert fit.weights[:3] == approx(fit_logistic(X[~rare], y[~rare]).weights, abs=1e-5)


def test_one_far_row_is_not_separation():
    fit = fit_logistic(column(1, 2, 3, 4, 5, 6, 1e7), [0, 0, 1, 0, 1, 1, 1])
    assert fit.converged
    assert fit.cut(0) == approx(3.5)


def test_salaries_in_millions():
    fit = fit_logistic(column(5, 7, 9, 11, 13, 15) * 1e6, [0, 0, 1, 0, 1, 1])
    assert (fit.bias, fit.weights[0]) == approx((-6.070138, 6.070138e-7), rel=1e-6)


@pytest.mark.parametrize("fit", [fit_logistic, fit_least_squares])
def test_repeated_constant_and_nearly_collinear_columns_predict_the_same(fit):
    X, y = noisy(1)
    plain = fit(X, y).scores(X)
    padded = np.column_stack([X, X[:, 0], np.full(len(y), 0.1)])
    assert fit(padded, y).scores(padded) == approx(plain)
    close = np.column_stack([X[:, 0], X[:, 0] + 1e-8 * X[:, 1], X[:, 2]])
    assert fit(close, y).scores(close) == approx(plain, abs=1e-5)


def test_a_flat_fit_has_no_cut():
    X, y = column(0.1, 0.2, 0.3), [1, 0, 1]
    assert fit_least_squares(X, y).cut(0.5) is None
    assert fit_logistic(X, y).cut(0) is None


def test_encoding_drops_the_first_level_and_reads_an_unseen_one_as_it():
    encoding = DesignMatrix.learn(pd.DataFrame({"age": [1.0, 2, 3], "hair": pd.Categorical(["b", "a", "c"])}))
    assert encoding.terms == (("age", None), ("hair", "b"), ("hair", "c"))
    new = pd.DataFrame({"age": [5.0, 6], "hair": pd.Categorical(["c", "z"])})
    assert encoding.matrix(new).tolist() == [[5, 0, 1], [6, 0, 0]]


def test_published_hours_and_advertising(published):
    hours = pd.read_csv(published("hours_pass.csv")).to_numpy()
    fit = fit_logistic(hours[:, :1], hours[:, 1])
    assert (fit.bias, fit.weights[0]) == approx((-4.077713, 1.504645), abs=1e-6)
    sales = pd.read_csv(published("Advertising.csv"))
    line = fit_least_squares(sales[["TV"]], sales["Sales"])
    assert (line.bias, line.weights[0]) == approx((7.0326, 0.0475), abs=5e-5)
