import datetime
import io
import zipfile

import openpyxl
import pytest

from core.tables import Choices, TableError, limits, read_table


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
    monkeypatch.delattr(openpyxl, "load_workbook")
    with pytest.raises(TableError, match="too_many_rows"):
        read_table(data, "")


def test_a_workbook_cut_short_is_called_damaged():
    with pytest.raises(TableError, match="damaged_workbook"):
        read_table(workbook(A=[["x"], [1]])[:2000], "")
