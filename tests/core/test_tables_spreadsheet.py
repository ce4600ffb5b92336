import datetime
import io
import tempfile
from decimal import Decimal

import numpy as np
import openpyxl
import pytest
from python_calamine import load_workbook

from core.tables import TableError
from core.tables.spreadsheet import Link, write_xlsx


def test_text_stays_text_and_no_file_is_made(monkeypatch):
    monkeypatch.delattr(tempfile, "mkstemp")
    texts = ["007", "=1+1", "{=A1}", "http://a.b", "<r>&</r>", " a\u202eb ", "a\x01\rb", "_x000D_", "TRUE"]
    others = [7.5, np.int64(3), Decimal("1.50"), True, None, np.nan, datetime.date(2024, 5, 1)]
    first, second = (
        load_workbook(io.BytesIO(write_xlsx({"A": [texts, others]})))
        .get_sheet_by_index(0, load_merged_cells=False)
        .to_python()
    )
    assert first == texts
    assert second[:7] == [7.5, 3, 1.5, True, "", "", datetime.date(2024, 5, 1)]


def test_links_and_sheet_names():
    long = "https://example.org/" + "a" * 3000
    rows = [[Link("https://example.org/?a=1&b=2", "=open"), Link(long, "open")]]
    book = openpyxl.load_workbook(io.BytesIO(write_xlsx({"a/b": rows, "A:B": [], "x" * 40: []})))
    assert book.sheetnames == ["a b", "A B (2)", "x" * 31]
    link, text = book["a b"][1]
    assert (link.value, link.data_type, link.hyperlink.target) == (
        "=open",
        "s",
        "https://example.org/?a=1&b=2",
    )
    assert (text.value, text.hyperlink) == (long, None)


def test_text_is_never_cut_short():
    with pytest.raises(TableError, match="cell_too_long"):
        write_xlsx({"A": [["a" * 40_000]]})
