from itertools import permutations

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn import metrics as oracle

from core.metrics import always_negative, average_precision, confusion, roc_auc, sweep

score = st.integers(0, 20).map(lambda n: n / 20)
scored = st.lists(st.tuples(st.integers(0, 1), score), max_size=25).map(
    lambda rows: tuple(zip(*rows, (0, 0.4), (1, 0.6), strict=True))
)


def test_always_negative_on_one_ill_person_in_a_hundred():
    counts = always_negative([1] + [0] * 99)
    assert (counts.accuracy, counts.precision, counts.recall, counts.f1) == (0.99, None, 0, 0)


@pytest.mark.parametrize(
    ("y", "predicted", "expected"),
    [
        ([1, 1, 0, 0], [0, 0, 1, 1], (0, 0, 0)),
        ([1, 1, 0, 0], [0, 0, 0, 0], (None, 0, 0)),
        ([0, 0], [0, 0], (None, None, None)),
        ([], [], (None, None, None)),
    ],
)
def test_zero_is_not_undefined(y, predicted, expected):
    counts = confusion(y, predicted)
    assert (counts.precision, counts.recall, counts.f1) == expected
    assert counts.total == len(y)


def test_tied_scores_enter_together():
    assert (roc_auc([1, 0, 0, 0], [0.5] * 4), average_precision([1, 0, 0, 0], [0.5] * 4)) == (0.5, 0.25)
    for rows in permutations([(1, 0.9), (1, 0.5), (0, 0.5), (0, 0.1)]):
        y, scores = zip(*rows, strict=True)
        assert (roc_auc(y, scores), average_precision(y, scores)) == approx((0.875, 0.8333), abs=5e-5)


def test_areas_are_undefined_without_the_classes_they_need():
    assert roc_auc([1, 1], [0.2, 0.7]) is None
    assert average_precision([0, 0], [0.2, 0.7]) is None


@given(scored, score)
def test_equals_scikit_learn(rows, threshold):
    y, scores = rows
    counts, predicted = confusion(y, scores, threshold), np.array(scores) >= threshold
    assert [counts.tn, counts.fp, counts.fn, counts.tp] == list(oracle.confusion_matrix(y, predicted).flat)
    assert counts.f1 == approx(oracle.f1_score(y, predicted))
    assert sweep(y, scores).at(threshold) == counts
    assert roc_auc(y, scores) == approx(oracle.roc_auc_score(y, scores))
    assert average_precision(y, scores) == approx(oracle.average_precision_score(y, scores))


@given(scored, score, score)
def test_recall_never_rises_with_the_threshold(rows, a, b):
    assert confusion(*rows, max(a, b)).recall <= confusion(*rows, min(a, b)).recall


@given(scored, st.integers(1, 50), st.integers(1, 50))
def test_no_threshold_beats_the_cheapest(rows, miss, alarm):
    costs = [confusion(*rows, t).cost(miss, alarm) for t in [*rows[1], 2]]
    assert confusion(*rows, sweep(*rows).cheapest(miss, alarm)).cost(miss, alarm) == min(costs)


def test_fawcetts_curve(published):
    table = pd.read_csv(published("fawcett_roc.csv"))
    y, scores = table["label"], table["score"]
    assert roc_auc(y, scores) == approx(0.68)
    assert len(sweep(y, scores).roc()[0]) == 21
