import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from core.cases.far_point import HOURS, attempt, contest

PLAIN = contest(*np.transpose(HOURS))


def test_the_lessons_table():
    far = PLAIN.with_far_point(50)
    for fit, line, cut, right in [(PLAIN, (0.1602, -0.2524), 4.70, 7), (far, (0.0144, 0.4699), 2.09, 7)]:
        assert (fit.line.weights[0], fit.line.bias) == approx(line, abs=5e-5)
        assert (fit.by_line.cut, fit.by_line.right) == approx((cut, right), abs=5e-3)
    assert PLAIN.spoilt_in(far) == [2]
    assert far.by_line.outputs[2] == approx(0.513, abs=5e-4)


@given(st.floats(10, 1000))
def test_the_logistic_cut_stays_in_the_gap(far):
    fit = PLAIN.with_far_point(far)
    assert fit.by_curve.cut == approx(4.5, abs=0.1)
    assert fit.curve.separated and fit.by_curve.right == 8


def test_the_far_point_takes_the_label_of_its_side():
    assert contest([1, 2, 8, 9], [1, 1, 0, 0]).with_far_point(50).y[-1] == 0


def test_a_point_is_beyond_doubt_only_among_its_own_label():
    fit = contest([1, 2, 8, 9, 15, 16], [0, 0, 1, 1, 0, 1])
    assert [fit.agrees_with(x, 1) for x in (8.5, 12, 15, 15.5, 50)] == [True, False, False, False, True]


@given(st.floats(0, 9), st.floats(1e-6, 9), st.booleans())
def test_trespassers_close_any_gap(low, width, rising):
    fit = contest([low, low + width], [not rising, rising])
    x, y = np.transpose(fit.trespassers())
    assert low < x[0] < x[1] < low + width
    assert contest([*fit.x, *x], [*fit.y, *y]).gap is None


def test_equal_accuracy_with_unequal_loss():
    near, best = attempt(1, -5.75), attempt(1, -4.5)
    assert near.right == best.right == 7 and attempt(1, -7.5).right == 5
    assert best.loss == approx(np.log1p(np.exp(-np.array([3.5, 2.5, 1.5, 1.5, 2.5, 3.5, 4.5]))).mean())
    assert near.loss > best.loss
