"""Numbers, categories, missing cells, and the columns that are set aside."""

import unicodedata

import pytest

from core.tables import Choices, TableError, read_table


def column(*cells, name="c", **choices):
    """A column read beside two others, so that an empty cell does not make an empty row."""
    rows = [f"{row % 2}\t{cell}\t{row % 3}" for row, cell in enumerate(cells)]
    text = "\n".join([f"a\t{name}\tb", *rows])
    return read_table(text.encode(), "", Choices(**choices)).columns[name]


def said(read):
    return {note.code: note.values for note in read.notes}


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("7.5", 7.5),
        ("7,5", 7.5),
        ("0,125", 0.125),
        ("1234.567", 1234.567),
        ("1.250,5", 1250.5),
        ("1,250.5", 1250.5),
        ("1 250", 1250),
        ("−3", -3),
        ("1,5E-3", 0.0015),
        (".5", 0.5),
        ("12,5%", 0.125),
        ("-$40", -40),
        ("60 kg", 60),
        ("１２", 12),
    ],
)
@pytest.mark.parametrize("decimal", ".,")
def test_a_number_with_one_reading_keeps_it(cell, value, decimal):
    assert column(cell, "1", decimal=decimal).values.tolist() == [value, 1]


def test_the_rest_of_the_file_settles_a_doubt_and_the_visitor_can_overrule_it():
    data = "Điểm;Lương;Đậu\n7,5;1.250;1\n4,25;12.500;0".encode("utf-8-sig")
    table = read_table(data, "")
    assert table.frame.to_dict("list") == {"Điểm": [7.5, 4.25], "Lương": [1250, 12500], "Đậu": [1, 0]}
    (doubt,) = table.notes
    assert (doubt.code, doubt.values["cell"], doubt.values["value"]) == ("two_readings", "1.250", 1250)
    other = read_table(data, "", Choices(decimal=".")).frame
    assert (other["Điểm"].tolist(), other["Lương"].tolist()) == ([7.5, 4.25], [1.25, 12.5])


def test_a_doubt_that_nothing_settles_is_put_to_the_visitor():
    with pytest.raises(TableError) as caught:
        column("1,250", "980")
    assert (caught.value.values["point"], caught.value.values["comma"]) == (1250, 1.25)
    assert column("1,250", "980", decimal=",").values.tolist() == [1.25, 980]
    assert column("1.001", "0.998").values.tolist() == [1.001, 0.998]


def test_different_units_are_not_one_column_of_numbers():
    assert column("$5", "€7", "$9").kind == "category"


def test_none_is_a_category_and_an_empty_cell_is_missing():
    read = column("None", "SPF30", "", "None")
    assert list(read.values.cat.categories) == ["None", "SPF30"]
    assert said(read)["missing"] == {"column": "c", "count": 1, "cells": ("",), "line": 4}


@pytest.mark.parametrize(
    ("cell", "code"),
    [(cell, "missing") for cell in ("?", "NA", "n/a", "#DIV/0!", "-", "None")]
    + [("absent", "stray_text"), ("-inf", "infinite"), ("1e999", "infinite")],
)
def test_what_is_no_number_is_missing_and_reported(cell, code):
    read = column("1.5", "2", cell, "4")
    assert read.values.isna().tolist() == [False, False, True, False]
    assert said(read)[code]["cells"] == (cell,)


def test_a_recurring_word_among_a_few_numbers_is_a_category():
    assert list(column(*"012012012", "3+", "3+").values.cat.categories) == ["0", "1", "2", "3+"]


def test_spellings_of_one_label_merge_and_are_reported():
    read = column("Có", unicodedata.normalize("NFD", "Có"), "Có ", "có", "Không")
    assert read.values.tolist() == ["Có"] * 4 + ["Không"]
    assert said(read)["merged"] == {"column": "c", "label": "Có", "cells": ("có",)}
    assert "merged_invisible" in said(column("Có", "Có ", "Không"))
    assert column("Khánh Hoà", "Khánh Hòa", "Huế").values.nunique() == 2
    assert column("Có", "có", "Không", merge_case=False).values.nunique() == 3


@pytest.mark.parametrize("labels", [["AA", "Aa", "aa"], ["AaBb", "aabb"], ["A", "a"], ["ma", "má", "mà"]])
def test_labels_that_only_look_alike_stay_apart(labels):
    assert column(*labels, *labels).values.tolist() == labels * 2


def test_labels_stay_literal():
    labels = [">50K", "a*b*c", ":red[x]", 'size 5"', "<b>x</b>", "=1+1"]
    assert column(*labels).values.tolist() == labels


def test_categories_have_one_order_whatever_the_rows():
    assert list(column("10th", "Ấn", "2nd", "b").values.cat.categories) == ["2nd", "10th", "Ấn", "b"]


def test_a_column_can_change_its_kind():
    table = read_table(b"rank,word\n10,a\n2.0,b\n2,a\n", "")
    assert list(table.with_kind("rank", "category").frame["rank"].cat.categories) == ["2", "10"]
    assert table.with_kind("rank", "aside").with_kind("rank", "number").frame.equals(table.frame)
    with pytest.raises(TableError, match="no_numbers"):
        table.with_kind("word", "number")


@pytest.mark.parametrize(
    ("name", "cells", "reason"),
    [
        ("PassengerId", [7, 3, 9], "id"),
        ("Mã SV", ["B01", "B02", "B03"], "id"),
        ("Day", range(1, 15), "id"),
        ("Họ và tên", ["An", "Bình", "Chi"], "name"),
        ("c", [f"text {i}" for i in range(9)], "name"),
        ("c", [f"town {i // 3}" for i in range(330)], "many"),
        ("c", ["04/12/1981", "3/22/82", "1982-01-11 08:30", "12 Apr 1985", "4.1.1983"], "date"),
        ("Ngày sinh", [38058, 38293], "date"),
        ("c", ["", "NA"], "empty"),
        ("hours", range(1, 9), None),
        ("paid", [70, 30, 90], None),
        ("Mã ngành", [1, 2, 1, 2], None),
    ],
)
def test_ids_names_and_dates_are_set_aside(name, cells, reason):
    assert said(column(*cells, name=name)).get("aside", {}).get("reason") == reason
