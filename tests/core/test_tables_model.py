"""From a table to a dataset, a fitted model and a file of predictions."""

import math

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from core.tables import TableError, model, read_table
from core.tables.model import Coefficient, default_columns, fit_table
from core.tables.target import class_counts, suggest_target, to_dataset


def read(text):
    return read_table(text.encode(), "")


@pytest.mark.parametrize(
    ("labels", "positive"),
    [
        ("0 1 1", "1"),
        ("10 10 2", "10"),
        ("Có Có Không", "Có"),
        ("Đậu Đậu Rớt", "Đậu"),
        ("well well ill", "ill"),
        ("ckd ckd notckd", "ckd"),
        ("spam spam nonspam", "spam"),
        ("fraud fraud non-fraud", "fraud"),
        ("valid valid invalid", "valid"),
        ("T T F", "T"),
        ("0-No 1-Yes 1-Yes", "1-Yes"),
        ("0=well 1=ill 1=ill", "1=ill"),
    ],
)
def test_the_suggested_positive_class(labels, positive):
    table = read("x,y\n" + "".join(f"5,{label}\n" for label in labels.split()))
    assert to_dataset(table, "y").positive == positive


def test_the_suggested_target():
    assert suggest_target(read("admit,gre\n0,380\n1,660\n1,800\n")) == "admit"
    assert suggest_target(read("x,Kết quả,z\n1,a,0\n2,b,1\n3,c,1\n")) == "Kết quả"


def test_a_target_of_numbers_is_classes_or_a_quantity():
    table = read("x,y\n" + "".join(f"{i / 2},{i % 3}\n" for i in range(9)))
    assert to_dataset(table, "y").classes == ["0", "1", "2"]
    assert to_dataset(table, "y", classes=False).classes == to_dataset(table, "x").classes == []


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("x,y\n1,yes\n2,Yes\n", "one_class"),
        ("x,y\n1,\n2,NA\n", "empty_target"),
        ("id,y\n1,0\n2,1\n", "no_features"),
        pytest.param("x,y\n" + "".join(f"1,town {i}\n" for i in range(300)), "too_many_classes", id="towns"),
    ],
)
def test_targets_that_cannot_be_learned(text, code):
    with pytest.raises(TableError, match=code):
        to_dataset(read(text), "y")


def test_rows_are_dropped_only_for_the_columns_in_use():
    dataset = to_dataset(read("a,b,y\n1,,0\n2,5,1\n3,,0\n4,6,0\n5,7,?\n"), "y")
    assert [fit_table(dataset, columns).data.dropped for columns in (["a"], ["a", "b"])] == [1, 3]
    with pytest.raises(TableError, match="too_few_rows"):
        fit_table(to_dataset(read("a,b,y\n1,,0\n2,5,1\n3,6,1\n"), "y"), ["a", "b"])


def test_coefficients_equal_scikit_learns():
    rng = np.random.default_rng(0)
    x, group = rng.normal(size=200).round(4), rng.choice(["c", "a", "b"], 200)
    y = (rng.logistic(size=200) < x + (group == "b")).astype(int)
    table = read("x,group,y\n" + "".join(f"{a},{b},{c}\n" for a, b, c in zip(x, group, y, strict=True)))
    fitted = fit_table(to_dataset(table, "y"), ["x", "group"])
    oracle = LogisticRegression(C=np.inf, tol=1e-10).fit(np.column_stack([x, group == "b", group == "c"]), y)
    assert [c.weight for c in fitted.coefficients] == pytest.approx(oracle.coef_[0], abs=1e-5)
    assert [(c.level, c.reference) for c in fitted.coefficients] == [(None, None), ("b", "a"), ("c", "a")]
    assert fitted.coefficients[0].odds_ratio == pytest.approx(math.exp(oracle.coef_[0, 0]), rel=1e-5)
    assert not fitted.redundant


def test_a_column_that_follows_from_another_is_reported():
    dataset = to_dataset(read("c,f,y\n0,32,0\n10,50,1\n20,68,0\n30,86,1\n"), "y")
    assert fit_table(dataset, ["c", "f"]).redundant


def test_a_large_table_is_fitted_on_a_sample_and_predicted_in_full(monkeypatch):
    monkeypatch.setattr(model, "MAX_MATRIX_CELLS", 100)
    dataset = to_dataset(read("x,y\n" + "".join(f"{i % 7},{int(i < 3)}\n" for i in range(400))), "y")
    fitted = fit_table(dataset, ["x"])
    assert (fitted.data.sampled_from, fitted.data.y.sum()) == (400, 3)
    assert fitted.probabilities(dataset.features) == pytest.approx(fitted.fit.probabilities(dataset.features))


def test_the_positive_class_is_the_one_asked_for_or_an_error():
    table = read("x,y,z\n1,Pass,0\n2,Fail,1\n3,Pass,1\n")
    assert (to_dataset(table, "y", "fail").positive, to_dataset(table, "z", 0).positive) == ("Fail", "0")
    with pytest.raises(ValueError, match=r"no_such_class.*failed"):
        to_dataset(table, "y", "failed")


def test_a_class_can_be_left_out_or_set_against_the_rest():
    table = read("x,y\n1,Rớt\n2,Đậu\n3,Rớt\n4,Vắng thi\n5,Đậu\n6,\n")
    assert class_counts(table, "y") == {"Đậu": 2, "Rớt": 2, "Vắng thi": 1}
    with pytest.raises(TableError, match="not_two_classes"):
        fit_table(to_dataset(table, "y"))
    two = to_dataset(table, "y", without=["Vắng thi"])
    assert (two.positive, fit_table(two).data.y.tolist()) == ("Đậu", [0, 1, 0, 1])
    one = to_dataset(table, "y", "Rớt", rest="other")
    assert (one.sides, fit_table(one).data.y.tolist()) == (("other", "Rớt"), [1, 0, 1, 0, 0])


@pytest.mark.parametrize("last", ["Ghi chú", "Anything"])
def test_a_column_of_remarks_is_neither_target_nor_feature(last):
    rows = "".join(f"{i % 7},{'ab'[i % 2]},{['late', 'ill'][i % 2] * (i < 9)}\n" for i in range(60))
    table = read(f"x,y,{last}\n{rows}")
    assert (suggest_target(table), len(fit_table(to_dataset(table, "y")).data)) == ("y", 60)
    assert to_dataset(table, last).classes == ["ill", "late"]


def test_a_target_known_for_few_rows_is_still_the_target():
    table = read("x,z,result\n" + "".join(f"{i % 7},{i % 2},{'01'[i % 2] * (i < 9)}\n" for i in range(60)))
    assert to_dataset(table, suggest_target(table)).target.count() == 9


def test_no_default_fit_loses_most_of_the_rows():
    rows = (f"{i % 7},{'' if i < 25 else i % 5},{'' if i >= 40 else i % 3},{i % 2}\n" for i in range(60))
    dataset = to_dataset(read("a,b,c,y\n" + "".join(rows)), "y")
    columns, (note,) = default_columns(dataset)
    assert (columns, note.values) == (["a", "c"], {"column": "b", "count": 25, "rows": 60})
    assert len(fit_table(dataset).data) == 40


def test_a_huge_odds_ratio_is_not_infinite():
    huge = Coefficient("x", None, None, 1000)
    assert f"{huge.odds_ratio:.4e}" == "1.9701e+434"
    assert huge.scientific == (pytest.approx(1.970071), 434)
    assert Coefficient("x", None, None, -1000).odds_ratio > 0


@pytest.mark.parametrize("value", ["1e308", "1e-320"])
def test_numbers_beyond_arithmetic_are_refused(value):
    with pytest.raises(TableError, match="extreme_numbers"):
        fit_table(to_dataset(read(f"x,y\n0,0\n{value},1\n"), "y"), ["x"])
