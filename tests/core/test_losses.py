import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from core import losses
from core.activations import logit, sigmoid, sigmoid_slope

logits, labels = st.floats(-12, 12), st.sampled_from([0, 1])


def test_sigmoid():
    assert sigmoid([0, 2, -2]) == approx([0.5, 0.881, 0.119], abs=5e-4)
    assert sigmoid([-1e4, 1e4]).tolist() == [0, 1]
    assert sigmoid_slope(0) == 0.25


def test_cross_entropy_of_the_lessons_probabilities():
    p, expected = [0.99, 0.5, 0.1, 0.01, 0.001], [0.010, 0.693, 2.303, 4.605, 6.908]
    assert losses.cross_entropy(logit(p), 1) == approx(expected, abs=5e-4)


def test_gradients_when_confidently_wrong():
    at = losses.compare(-6, 1)
    assert at.cross_entropy_gradient == approx(-0.9975, abs=5e-5)
    assert at.squared_error_gradient == approx(-0.00492, abs=5e-6)
    assert at.ratio == approx(202.7, abs=0.05)


@given(logits, labels)
def test_gradients_are_slopes(z, y):
    around, here = losses.compare([z - 1e-5, z + 1e-5], y), losses.compare(z, y)
    assert np.diff(around.cross_entropy)[0] / 2e-5 == approx(here.cross_entropy_gradient, abs=1e-7)
    assert np.diff(around.squared_error)[0] / 2e-5 == approx(here.squared_error_gradient, abs=1e-7)


@given(logits, labels)
def test_the_three_forms_agree_away_from_the_ends(z, y):
    assert losses.naive_cross_entropy(sigmoid(z), y) == approx(losses.cross_entropy(z, y), abs=1e-9)
    assert losses.clipped_cross_entropy(sigmoid(z), y) == approx(losses.cross_entropy(z, y), abs=1e-9)


def test_log_zero_breaks_in_two_ways():
    assert losses.naive_cross_entropy(0, 1) == np.inf
    assert np.isnan(losses.naive_cross_entropy(1, 1))
    assert losses.clipped_cross_entropy([0, 1], 1) == approx([16.118, 0], abs=1e-3)
    assert losses.cross_entropy([-800, 800], 1).tolist() == [800, 0]


@pytest.mark.parametrize(("start", "y"), [(-6, 1), (6, 0)])
def test_squared_error_arrives_too_but_far_later(start, y):
    quick, slow = losses.race(start, y)
    assert 10 * quick.arrived < slow.arrived
    assert abs(slow.p[slow.arrived] - y) <= 0.1 < abs(slow.p[slow.arrived - 1] - y)
    assert losses.race(start, y, steps=50)[1].arrived is None


@pytest.mark.parametrize("z", [40, 700, 1e308])
def test_cross_entropy_is_exact_in_both_tails(z):
    assert losses.cross_entropy([z, -z], [1, 0]) == approx([np.exp(-z)] * 2, rel=1e-15, abs=0)
    assert losses.cross_entropy([z, -z], [0, 1]).tolist() == [z, z]
