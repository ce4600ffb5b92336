"""Numbers, categories, missing cells, and the columns that are set aside."""

import unicodedata

import pytest

from core.tables import Choices, Question, TableError, read_table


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
        *[
            (name, range(2021007, 2021050, 7), "id")
            for name in ("StudentNo", "MASV", "Roll No", "studentid", "Số CMND", "Matrikel")
        ],
        ("c", ["007", "012", "105"], "id"),
        ("c", [201456789, 385112904, 174002311], "id"),
        ("Ghi chú", ["late", "", "late", "ill"], "sparse"),
        ("c", [1.5, "", "", 2, ""], "sparse"),
        ("Ma sát", [12, 15, 19], None),
        ("Mã lực", [130, 165, 150], None),
        ("Nợ", [1250, 3720, 8415], None),
        ("Ho", ["Có", "Không", "Có", "Có", "Không"], None),
        ("Name", ["setosa", "virginica"] * 5, None),
        ("population", [1204311, 3411207, 8053663], None),
        ("price", [250000000, 310000000, 420000000], None),
        ("hours", range(1, 9), None),
        ("paid", [70, 30, 90], None),
        ("Mã ngành", [1, 2, 1, 2], None),
    ],
)
def test_ids_names_and_dates_are_set_aside(name, cells, reason):
    assert said(column(*cells, name=name)).get("aside", {}).get("reason") == reason


def test_one_odd_cell_does_not_rescale_its_column():
    data = b'income,y\n"12,500",1\n"8,000",0\n"9,50",1\n"15,000",0\n'
    with pytest.raises(Question, match="odd_number") as caught:
        read_table(data, "")
    assert (caught.value.values["cell"], caught.value.values["line"]) == ("9,50", 4)
    thousands, decimals = (read_table(data, "", answer.choices) for answer in caught.value.answers)
    assert [answer.reading for answer in caught.value.answers] == [12500, 12.5]
    assert thousands.frame["income"].dropna().tolist() == [12500, 8000, 15000]
    assert said(thousands)["stray_text"]["cells"] == ("9,50",)
    assert decimals.frame["income"].tolist() == [12.5, 8, 9.5, 15]


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1.234", "2.345", "3.45", "5.678"], [1.234, 2.345, 3.45, 5.678]),
        (["90%", "85", "40%", "35"], [0.9, 0.85, 0.4, 0.35]),
        (["90%", "0.85", "40%", "1"], [0.9, 0.85, 0.4, 1]),
        (["500.000 đ", "750.000 đ"], [500000, 750000]),
        (["500,000 VND", "1,750,000 VND"], [500000, 1750000]),
        (["7 / 10", "4,5 / 10", "10 / 10"], [7, 4.5, 10]),
        (["7/20", "14/20"], [7, 14]),
        (["120 / 80", "110 / 80"], ["120 / 80", "110 / 80"]),
        (["7 / 10", "4 / 5"], ["7 / 10", "4 / 5"]),
        (["10/1", "10/2"], ["10/1", "10/2"]),
    ],
)
def test_a_column_has_one_scale(cells, values):
    assert column(*cells).values.tolist() == values


def test_na_can_be_a_region():
    cells = "EU", "NA", "NA", "AS", ""
    assert column(*cells).missing_words == ("NA",)
    kept = column(*cells, kept_words=frozenset({("c", "NA")}))
    assert (kept.values.tolist()[:4], kept.values.isna().sum()) == (list(cells[:4]), 1)


def test_names_in_two_columns_are_set_aside():
    rows = "".join(f"{'ABCD'[i % 4]} Văn,T{i % 49},{i % 9},{i % 2}\n" for i in range(120))
    for header in ("Họ đệm,Tên", "Họ và tên,", "Surname,Called"):
        assert list(read_table(f"{header},x,y\n{rows}".encode(), "").kinds.values())[:2] == ["aside"] * 2


def test_direction_marks_never_reach_a_label():
    assert column("\u202eyes", "yes\u2066", "no").values.tolist() == ["yes", "yes", "no"]
