import io
import re
from pathlib import Path

import pandas as pd
import pytest

from ui.app import own_table, shelf
from ui.app.text import templates

HOURS = (
    "id,hours,room,pass\n1,1,A,no\n2,2,B,yes\n3,3,A,no\n4,4,B,no\n5,5,A,yes\n6,6,B,yes\n7,,A,no\n8,2,A,yes\n"
)


@pytest.fixture
def page(visit):
    return visit("your_data")


def upload(page, data, name="marks.csv"):
    page.at.file_uploader[0].set_value((name, data.encode() if isinstance(data, str) else data, "text/csv"))
    return page.run()


def choose(page, widget, name, value):
    getattr(page.at, widget)(key=f"your_data-{name}-{page.query['lang']}").set_value(value)
    return page.run()


def said(page):
    return page.text.replace("\\", "")


def in_lessons(page):
    place = shelf._places.get(page.at.session_state["settings"].get(own_table.TOKEN.key))
    return place and place.things["-stored"].dataset


def test_every_note_and_error_has_its_words():
    source = "".join(
        path.read_text("utf-8") for path in (Path(__file__).parents[2] / "core/tables").glob("*.py")
    )
    keys = {f"error.{code}" for code in re.findall(r'TableError\(\s*"(\w+)"', source)}
    keys |= {f"note.{code}" for code in re.findall(r'\b(?:note|_report)\(\s*"(\w+)"', source)}
    assert len(keys) > 30
    assert keys <= set(templates("your_data", "vi"))


def test_an_upload_is_shown_fitted_and_handed_to_the_lessons(page):
    text = said(upload(page, HOURS))
    for part in (
        "8 rows, 4 columns",
        "“id” is set aside",
        "1 missing cell (empty)",
        "yes 4 50.0%",
        "1 left out",
    ):
        assert part in text
    assert "room = B against A" in text
    assert (list(in_lessons(page).features), in_lessons(page).positive) == (["hours", "room"], "yes")


def test_pasted_cells_are_read(page):
    choose(page, "segmented_control", "source", "paste")
    page.at.text_area[0].set_value(HOURS.replace(",", "\t"))
    assert "**Pasted table**: 8 rows" in said(page.click("read_pasted"))


def test_the_other_positive_class_flips_the_signs(page):
    def weight():
        return float(re.search(r"Bias \S+ hours (\S+)", said(page))[1])

    upload(page, HOURS)
    before = weight()
    choose(page, "segmented_control", "positive", "no")
    assert weight() == -before != 0


def test_only_the_models_columns_drop_rows(page):
    assert "left out" not in said(choose(upload(page, HOURS), "multiselect", "columns", ["room"]))


def test_choices_survive_page_and_language_and_stay_out_of_the_address(page):
    choose(upload(page, HOURS), "selectbox", "target", "room")
    choose(page, "segmented_control", "kind", "number")
    page.go("regression", lang="en").go("your_data", lang="en")
    page.at.segmented_control(key="your_data-lang-en").set_value("vi")
    assert "8 dòng, 4 cột" in said(page.run())
    assert (in_lessons(page).target.name, in_lessons(page).numeric) == ("room", ["id", "hours"])
    assert page.query == {"v": "1", "lang": "vi"}


@pytest.mark.parametrize(
    ("data", "english", "vietnamese"),
    [
        (b"", "It is empty", "Bảng trống"),
        (b"x,y\n", "no rows under them", "chỉ có tên cột"),
        (b"\x89PNG\r\n\x1a\n", "a picture", "hình ảnh"),
        (b"PK\x03\x04 and no more", "damaged workbook", "bị hỏng"),
        (b"x,y\n1,0\n7,5,1\n", "Line 3 has 3 cells", "Dòng 3 có 3 ô"),
        (b"x,y\n1,a\n2,a\n", "only one class", "chỉ có một lớp"),
    ],
)
@pytest.mark.parametrize("lang", ["en", "vi"])
def test_a_bad_file_is_explained_and_the_earlier_table_stays(visit, lang, data, english, vietnamese):
    page = upload(visit("your_data", lang=lang), HOURS)
    before = in_lessons(page)
    upload(page, data, "bad.csv")
    assert (english if lang == "en" else vietnamese) in page.at.error[0].value
    assert in_lessons(page) is before
    assert "marks.csv" in said(page)


def test_the_way_back_from_a_table_that_cannot_be_learned(page):
    upload(upload(page, HOURS), "x,y\n1,a\n2,a\n", "one.csv")
    assert "**marks.csv**: 8 rows" in said(page.click("go_back"))


def test_hundreds_of_values_and_infinities_are_named(page):
    upload(page, "x,y,town\ninf,0,a\n" + "".join(f"{i / 4},{i % 2},t{i}\n" for i in range(300)))
    assert "“x” has 1 infinite value, first on line 2" in said(page)
    assert "301 different values, too many" in said(choose(page, "selectbox", "target", "town"))
    assert "taken as a quantity" in said(choose(page, "selectbox", "target", "x"))
    assert in_lessons(page).classes == []


def test_the_visitor_settles_an_ambiguous_number(page):
    upload(page, "pay;y\n1.250;0\n980;1\n")
    assert "“1.250” could be 1.25 or 1250" in said(page)
    assert in_lessons(page.click("decimal,")).features["pay"].tolist() == [1250, 980]
    choose(page, "segmented_control", "loaded-decimal", ".")
    assert in_lessons(page).features["pay"].tolist() == [1.25, 980]


def test_a_sheet_can_be_chosen_even_when_the_first_fails(page):
    file = io.BytesIO()
    with pd.ExcelWriter(file) as book:
        pd.DataFrame({"pay": ["1.250", "980"], "y": [0, 1]}).to_excel(book, sheet_name="Pay", index=False)
        for name in ("u", "v"):
            pd.DataFrame({name: [5, 7], "y": [0, 1]}).to_excel(book, sheet_name=name, index=False)
    choose(upload(page, file.getvalue(), "book.xlsx"), "selectbox", "refused-sheet", "u")
    assert in_lessons(page).numeric == ["u"]
    assert in_lessons(choose(page, "selectbox", "loaded-sheet", "v")).numeric == ["v"]


def test_a_type_that_cannot_be_is_refused(page):
    choose(upload(page, HOURS), "selectbox", "column", "room")
    assert "“room” holds no numbers" in said(choose(page, "segmented_control", "kind", "number"))
    assert in_lessons(page).numeric == ["hours"]


def test_separation_is_reported_in_place_of_odds_ratios(page):
    text = said(upload(page, "x,y\n1,0\n2,0\n3,1\n4,1\n"))
    assert "The classes are separated" in text
    assert "multiplies the odds" not in text


def test_another_visitor_sees_nothing_and_removing_leaves_nothing(page, visit):
    upload(page, HOURS)
    assert "marks.csv" not in said(visit("your_data"))
    assert "marks.csv" not in said(page.click("forget"))
    assert in_lessons(page) is None
