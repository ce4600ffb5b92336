"""From a table to a dataset, a fitted model and a file of predictions."""

import csv
import io
import math

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from core.tables import TableError, model, read_table
from core.tables.export import predictions, spreadsheet_csv
from core.tables.model import fit_table
from core.tables.target import suggest_target, to_dataset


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


@pytest.mark.parametrize(("decimal", "separator"), [(".", ","), (",", ";")])
def test_predictions_open_in_a_spreadsheet_and_run_nothing(decimal, separator):
    table = read('Mã,=Điểm,Kết quả\n007,-1.5,=1+1\n@a,2,Đậu\n"b;=c",3,=1+1\n-d,4,Đậu\n+e,,Đậu\nf,9,?\n')
    dataset = to_dataset(table, "Kết quả")
    fitted = fit_table(dataset, ["=Điểm"])
    data = spreadsheet_csv(predictions(table, dataset, fitted, ("p", "Dự đoán")), decimal)
    assert data.startswith(b"\xef\xbb\xbf")
    head, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
    assert head == ["Mã", "'=Điểm", "Kết quả", "p", "Dự đoán"]
    assert [row[0] for row in rows] == ["007", "'@a", "b;'=c", "'-d", "'+e", "f"]
    assert rows[0][1:3] + rows[0][4:] == [f"-1{decimal}5", "'=1+1", "'=1+1"]
    assert rows[4][3:] == ["", ""]
    assert float(rows[5][3].replace(",", ".")) == pytest.approx(fitted.fit.probabilities([[9]])[0])
    assert rows[5][4] == "Đậu"


@pytest.mark.parametrize("value", ["1e308", "1e-320"])
def test_numbers_beyond_arithmetic_are_refused(value):
    with pytest.raises(TableError, match="extreme_numbers"):
        fit_table(to_dataset(read(f"x,y\n0,0\n{value},1\n"), "y"), ["x"])
