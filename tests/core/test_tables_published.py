"""Published files give their published results, from the bytes on."""

import pytest

from core.linear import fit_least_squares
from core.metrics import roc_auc
from core.tables import read_table
from core.tables.model import fit_table
from core.tables.target import suggest_target, to_dataset
from core.tree import grow_tree


@pytest.fixture
def table(published):
    return lambda name: read_table(published(name).read_bytes(), name)


def suggested(table):
    return to_dataset(table, suggest_target(table))


def fitted(table):
    dataset = suggested(table)
    return fit_table(dataset, list(dataset.features))


@pytest.mark.parametrize(
    ("name", "rows", "expected", "tolerance"),
    [
        ("hours_pass.csv", 20, [-4.077713, 1.504645], 1e-6),
        ("challenger_data.csv", 23, [15.0429, -0.2322], 1e-4),
        ("TitanicSurvival.csv", 1046, [3.522074, -2.497845, -0.034393, -1.280570, -2.289661], 1e-6),
    ],
)
def test_logistic_fits_need_no_choice(table, name, rows, expected, tolerance):
    model = fitted(table(name))
    assert len(model.data) == rows
    assert [model.fit.bias, *model.fit.weights] == pytest.approx(expected, abs=tolerance)


def test_admissions_with_rank_as_a_category(table):
    fit = fitted(table("ucla_admissions.csv").with_kind("rank", "category")).fit
    expected = [-3.989979, 0.002264, 0.804038, -0.675443, -1.340204, -1.551464]
    assert [fit.bias, *fit.weights] == pytest.approx(expected, abs=1e-6)


def test_challengers_odd_rows_are_reported(table):
    found = {note.code: note.values.get("cells") for note in table("challenger_data.csv").notes}
    assert found == {"aside": None, "missing": ("NA",), "stray_text": ("Challenger Accident",)}


@pytest.mark.parametrize(
    ("name", "shape", "aside"),
    [
        ("sonar.csv", (208, 61), []),
        ("winequality-red.csv", (1599, 12), []),
        ("tennis_bom_semicolon.csv", (14, 6), ["Day"]),
        ("playtennis_weather.csv", (14, 6), ["id"]),
        ("Advertising.csv", (200, 5), ["#1"]),
        ("Auto.csv", (397, 9), ["name"]),
    ],
)
def test_shapes_and_columns_set_aside(table, name, shape, aside):
    read = table(name)
    assert read.frame.shape == shape
    assert [column for column, kind in read.kinds.items() if kind == "aside"] == aside


def test_cells_are_trimmed(table):
    assert set(table("tennis_bom_semicolon.csv").frame["Outlook"]) == {"Sunny", "Overcast", "Rain"}


def test_question_marks_are_missing(table):
    auto = table("Auto.csv")
    assert (auto.kinds["horsepower"], len(auto.frame.dropna())) == ("number", 392)


def test_vietnamese_loans_are_separable(table):
    loans = table("vi_cho_vay.csv")
    assert list(loans.frame) == ["Lương", "Thời gian làm việc", "Cho vay"]
    assert fitted(loans).fit.separated


def test_sales_on_tv(table):
    sales = suggested(table("Advertising.csv"))
    line = fit_least_squares(sales.features[["TV"]], sales.target)
    assert [line.bias, *line.weights] == pytest.approx([7.0326, 0.0475], abs=1e-4)


def test_fawcetts_scores(table):
    scores = suggested(table("fawcett_roc.csv"))
    assert roc_auc(scores.y, scores.features["score"]) == pytest.approx(0.68)


def test_playtennis_splits_on_outlook(table):
    tennis = suggested(table("playtennis_weather.csv"))
    root = grow_tree(tennis.features, tennis.target, criterion="entropy", multiway=True).root
    assert (root.feature, root.gain) == ("outlook", pytest.approx(0.2467, abs=1e-4))


def test_a_missing_sex_drops_no_penguin(table):
    penguins = suggested(table("penguins.csv"))
    measured = penguins.complete([name for name in penguins.numeric if name != "year"])
    root = grow_tree(measured.features, measured.target, max_depth=1).root
    assert (len(measured), root.feature, root.threshold) == (342, "flipper_length_mm", 206.5)
