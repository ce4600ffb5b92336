import datetime
import io
import sys
import zipfile

import openpyxl
import pytest
import xlsxwriter

from core.tables import Choices, TableError, grid, limits, read_table
from tests.core.office import convert


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def test_cells_keep_their_values():
    day = datetime.date(2024, 5, 1)
    rows = [
        [None, "Marks"],
        [],
        [None, "day", "x", "ok"],
        [None, day, 1.234, True],
        [None, day, 12.125, False],
    ]
    table = read_table(workbook(Marks=rows), "misnamed.csv", Choices(decimal=","))
    assert table.kinds == {"day": "aside", "x": "number", "ok": "category"}
    assert table.frame.to_dict("list") == {
        "day": ["2024-05-01"] * 2,
        "x": [1.234, 12.125],
        "ok": ["TRUE", "FALSE"],
    }


def test_the_first_sheet_with_a_table_is_read_unless_another_is_chosen():
    data = workbook(Blank=[], Cover=[["About"]], A=[["x", "y"], [1, 2]], B=[["u", "v"], [3, 4]])
    table = read_table(data, "")
    assert (table.read_as.sheet, table.sheets) == ("A", ("Blank", "Cover", "A", "B"))
    assert read_table(data, "", Choices(sheet="B")).frame.to_dict("list") == {"u": [3], "v": [4]}
    with pytest.raises(TableError, match="empty"):
        read_table(data, "", Choices(sheet="Blank"))


def test_a_sheet_that_fails_still_offers_the_others():
    with pytest.raises(TableError, match="ambiguous_number") as caught:
        read_table(workbook(A=[["x", "y"], ["1.250", 7.5], ["980", 8]], B=[]), "")
    assert caught.value.sheets == ("A", "B")


def test_a_small_workbook_that_unpacks_to_something_huge_is_refused():
    file = io.BytesIO(workbook(A=[["x"], [1]]))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet2.xml", b" " * 20_000_000)
    with pytest.raises(TableError, match="unpacks_too_large"):
        read_table(file.getvalue(), "")


def test_too_many_rows_are_refused_before_the_workbook_is_parsed(monkeypatch):
    data = workbook(A=[[1, 2]] * 100)
    monkeypatch.setattr(limits, "MAX_ROWS", 10)
    monkeypatch.setattr(grid, "check_size", lambda rows, columns: pytest.fail("it was parsed"))
    with pytest.raises(TableError, match="too_many_rows"):
        read_table(data, "")


def test_a_workbook_cut_short_is_called_damaged():
    with pytest.raises(TableError, match="damaged_workbook"):
        read_table(workbook(A=[["x"], [1]])[:2000], "")


def edited(data, *changes):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            part = old.read(name)
            for before, after in changes:
                part = part.replace(before, after)
            new.writestr(name, part)
    return file.getvalue()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
def test_a_cell_in_the_far_corner_is_refused_and_ends_nothing():
    far = b'<row r="1000000"><c r="XFD1000000"><v>1</v></c></row></sheetData>'
    with pytest.raises(TableError, match="workbook_too_large"):
        read_table(edited(workbook(A=[["x"], [1]]), (b"</sheetData>", far)), "")


def test_strict_open_xml_and_escaped_returns():
    usual, strict = b"http://schemas.openxmlformats.org/", b"http://purl.oclc.org/ooxml/"
    changes = [
        (usual + b"spreadsheetml/2006/main", strict + b"spreadsheetml/main"),
        (usual + b"officeDocument/2006/relationships", strict + b"officeDocument/relationships"),
    ]
    data = edited(workbook(A=[["x", "y"], [1, "yes_x000D_"], [2, "yes"], [3, "no"]]), *changes)
    assert read_table(data, "").frame.to_dict("list") == {"x": [1, 2, 3], "y": ["yes", "yes", "no"]}


def test_formulas_without_results_are_named():
    rows = [["x", "z", "y"], [1, 0, "=A2>1"], [2, 1, "=A3>1"]]
    zeros = io.BytesIO()
    with xlsxwriter.Workbook(zeros, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for line, row in enumerate(rows):
            sheet.write_row(line, 0, row)
    for data in (workbook(A=rows), zeros.getvalue()):
        with pytest.raises(TableError, match="unsaved_formulas") as caught:
            read_table(data, "")
        assert caught.value.values == {"count": 2, "cell": "C2"}
    table = read_table(workbook(A=[["x", "y"], [1, 0], [2, 1], [5, 1], ["Total", "=SUM(B2:B4)"]]), "")
    assert (table.shape, table.notes[-1].code) == ((3, 2), "unsaved_formulas")


@pytest.fixture(scope="module")
def mark_sheet():
    book = openpyxl.Workbook()
    book.active.append(["About"])
    sheet = book.create_sheet("Marks")
    for row in [
        ["Bảng điểm"],
        ["Nhóm", "Họ tên", "Kiểm tra", None, "Nháp", "Kết quả"],
        [None, None, 1, 2],
        ["A", "An", 7.125, 8, 1, "Đậu"],
        [None, "Bình", 3, 4, 0, "Rớt"],
        ["B", "Chi", 9, 6, 1, "Đậu"],
        [None, "Dũng", 2, 5, 1, "Rớt"],
    ]:
        sheet.append(row)
    for cells in ("A1:F1", "A2:A3", "B2:B3", "C2:D2", "E2:E3", "F2:F3", "A4:A5", "A6:A7"):
        sheet.merge_cells(cells)
    sheet.row_dimensions[6].hidden = sheet.column_dimensions["E"].hidden = True
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("form", ["xlsx", "xls", "ods"])
def test_merged_and_hidden_cells(mark_sheet, form, tmp_path):
    data = mark_sheet if form == "xlsx" else convert(tmp_path, {"a.xlsx": mark_sheet}, form)["a"]
    table = read_table(data, "")
    assert table.frame.iloc[:, [0, 2, 3]].to_dict("list") == {
        "Nhóm": ["A", "A", "B", "B"],
        "Kiểm tra 1": [7.125, 3, 9, 2],
        "Kiểm tra 2": [8, 4, 6, 5],
    }
    assert {note.code: note.values for note in table.notes}["hidden_read"] == {"rows": 1, "columns": 1}
    shown = read_table(data, "", Choices(skip_hidden=True), grid=table.grid)
    assert (shown.skipped, shown.columns["Nháp"].reason) == ({1: "title", 6: "hidden"}, "hidden")
    assert shown.frame["Nhóm"].tolist() == ["A", "A", "B"]
