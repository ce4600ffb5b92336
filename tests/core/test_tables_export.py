"""Predictions come back beside the visitor's own cells, unchanged, and a spreadsheet runs none of them."""

import csv
import datetime
import io

import pytest
from python_calamine import load_workbook

from core.tables import read_table
from core.tables.export import predictions_csv, predictions_xlsx
from core.tables.model import fit_table
from core.tables.spreadsheet import write_xlsx
from core.tables.target import to_dataset
from tests.core.office import convert

SHEET = [
    ["Bảng điểm", "", "", "", "", ""],
    ["Mã SV", "Họ tên", "=Điểm", "Phụ", "Có mặt", "Kết quả"],
    ["007", "=1+1", "-1,5", "2,50", "90%", "Rớt"],
    ["012", "\u202eAn", "2", "1.250,5", "80%", "đậu"],
    ["030", "a\x01b", "3,25", "3", "85%", "Rớt"],
    ["044", "b,=2+2", "Vắng", "4,5", "70%", "Đậu"],
    ["051", "@SUM(1)", "4", "-", "75%", "Đậu"],
    ["068", "-A1", "9", "0,5", "95%", "?"],
]
NUMBERS = {(2, 2): -1.5, (3, 2): 2, (4, 2): 3.25, (6, 2): 4, (7, 2): 9}
NUMBERS |= {(2, 3): 2.5, (3, 3): 1250.5, (4, 3): 3, (5, 3): 4.5, (7, 3): 0.5}
VALUES = [[NUMBERS.get((r, c), cell) for c, cell in enumerate(row)] for r, row in enumerate(SHEET)]


def fitted(data, target, column):
    table = read_table(data, "")
    if "Phụ" in table.columns:
        table = table.with_kind("Phụ", "aside")
    dataset = to_dataset(table, target)
    return table, dataset, fit_table(dataset, [column]), ("p", "Dự đoán")


@pytest.fixture(scope="module")
def marks():
    return fitted("\n".join(map(";".join, SHEET)).encode(), "Kết quả", "=Điểm")


def cells(data):
    return load_workbook(io.BytesIO(data)).get_sheet_by_index(0, load_merged_cells=False).to_python(False)


def test_xlsx_holds_every_cell_and_the_predictions(marks):
    rows = cells(predictions_xlsx(*marks))
    assert [row[:6] for row in rows] == VALUES
    assert [rows[line][6:] for line in (0, 1, 5)] == [["", ""], ["p", "Dự đoán"], ["", ""]]
    assert rows[7][6:] == [pytest.approx(marks[2].fit.probabilities([[9]])[0], abs=1e-6), "Đậu"]


@pytest.mark.parametrize(("decimal", "separator"), [(".", ","), (",", ";")])
def test_csv_has_one_decimal_mark_and_starts_no_formula(marks, decimal, separator):
    data = predictions_csv(*marks, decimal)
    assert data.startswith(b"\xef\xbb\xbf")
    _, head, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
    assert head[2] == "'=Điểm"
    assert rows[0][:6] == ["007", "'=1+1", f"-1{decimal}5", f"2{decimal}50", "90%", "Rớt"]
    assert [row[1] for row in rows[1:]] == ["\u202eAn", "a\x01b", "b,'=2+2", "'@SUM(1)", "'-A1"]
    assert (rows[3][2], rows[4][3]) == ("Vắng", "-")


def test_a_workbook_keeps_its_types_and_row_numbers():
    day = datetime.date(2004, 2, 29)
    rows = [["id", "born", "x", "y"], []] + [[str(10 + i), day, i / 3, i % 2] for i in range(4)]
    assert [row[:4] for row in cells(predictions_xlsx(*fitted(write_xlsx({"A": rows}), "y", "x")))] == [
        row or [""] * 4 for row in rows
    ]


@pytest.mark.parametrize(
    ("text", "head"),
    [
        ("1,0\n2,1\n3,0\n", '"#1","#2"'),
        ("sep=;\nx;y\n1;0\n2;1\n3;0\n", '"x","y"'),
        ("x y\na 1 0\nb 2 1\nc 3 0", ',"x","y"'),
    ],
)
def test_the_headings_stand_over_their_columns(text, head):
    *_, x, y = read_table(text.encode(), "").columns
    lines = predictions_csv(*fitted(text.encode(), y, x)).decode("utf-8-sig").splitlines()
    assert (lines[0], len(lines)) == (head + ',"p","Dự đoán"', 4)


@pytest.mark.parametrize(("locale", "decimal", "separator"), [("vi-VN", ",", ";"), ("en-US", ".", ",")])
def test_libreoffice_shows_the_same_cells(marks, tmp_path, locale, decimal, separator):
    shown = convert(
        tmp_path, {"a.xlsx": predictions_xlsx(*marks)}, "csv:Text - txt - csv (StarCalc):9,34,76", locale
    )
    expected = [[cell.replace("1.250", "1250") for cell in row] for row in SHEET]
    for r, c in NUMBERS:
        expected[r][c] = expected[r][c].replace(",", decimal)
    assert [row[:6] for row in csv.reader(io.StringIO(shown["a"].decode()), delimiter="\t")] == expected

    options = f"{ord(separator)},34,76,1,,0,true"  # with "format quoted field as text"
    opened = cells(
        convert(tmp_path, {"b.csv": predictions_csv(*marks, decimal)}, "xlsx", locale, options)["b"]
    )
    unguarded = [[cell.replace("'", "") if isinstance(cell, str) else cell for cell in row] for row in opened]
    assert [row[:6] for row in unguarded] == VALUES
    assert 0.5 < opened[7][6] <= 1
