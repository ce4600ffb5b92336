"""Uploading real files, in a real browser."""

import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

LABELS = [">50K", "a*b*c", ":red[x]", 'size 5"', "<b>x</b>", "=1+1"]


@pytest.fixture
def upload(settle):
    def send(page, file):
        given = file if isinstance(file, Path) else {"name": "t.csv", "mimeType": "text/csv", "buffer": file}
        page.locator(".st-key-way input[type=file]").set_input_files(given)
        expect(page.locator(".preview")).to_be_visible()
        settle(page)
        return page

    return send


def pick(page, label, option):
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option, exact=True).click()


def weights(page):
    return page.locator(".st-key-coefficients tbody td:nth-child(2)")


def test_challenger(browse, upload, published):
    page = upload(browse("/your_data?lang=en"), published("challenger_data.csv"))
    assert [round(float(w), 4) for w in weights(page).all_inner_texts()] == [15.0429, -0.2322]
    for part in ("line 26: “Challenger Accident”", "1 missing cell (“NA”)", "23 rows. 2 left out"):
        expect(page.get_by_text(part)).to_be_visible()


def test_admissions_keep_their_choices_through_a_lesson_and_a_language(browse, upload, published, settle):
    page = upload(browse("/your_data?lang=en"), published("ucla_admissions.csv"))
    pick(page, "Change the type of", "rank")
    settle(page)
    page.get_by_role("radio", name="category").click()
    expected = ["-3.989979", "0.002264", "0.804038", "-0.675443", "-1.340204", "-1.551464"]
    expect(weights(page)).to_have_text(expected)

    page.locator(".st-key-lessons a").first.click()
    expect(page.get_by_text("400 rows.")).to_be_visible()
    page.wait_for_url("**/regression?**data=own**")
    settle(page)
    page.get_by_role("radio", name="VI").click()
    page.get_by_role("link", name="Dữ liệu của bạn").click()
    expect(weights(page)).to_have_text([weight.replace(".", ",") for weight in expected])
    assert page.url.endswith("/your_data?v=1&lang=vi")


def test_titanic_on_a_phone(browse, upload, published):
    page = upload(browse("/your_data?lang=vi", phone=True), published("TitanicSurvival.csv"))
    expect(weights(page)).to_have_text(["3,522074", "-2,497845", "-0,034393", "-1,280570", "-2,289661"])
    expect(page.get_by_text("1.046 dòng. Đã bỏ 263")).to_be_visible()
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
    assert "Chọn tệp" in page.get_by_test_id("stFileUploaderDropzone").aria_snapshot()


def test_playtennis_goes_on_to_its_gains(browse, upload, published, settle):
    page = upload(browse("/your_data?lang=en"), published("playtennis_weather.csv"))
    expect(page.get_by_role("combobox", name="Target")).to_have_value("play")
    expect(page.get_by_text("“id” is set aside")).to_be_visible()

    page.locator(".st-key-lessons").get_by_role("link", name="Forest").click()
    page.get_by_role("button", name="Rules").click()
    page.get_by_role("radio", name="entropy").click()
    settle(page)
    page.get_by_text("A branch for every category (ID3)").click()
    settle(page)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Next").click()
    settle(page)
    gains = {"outlook": "0.2467", "humidity": "0.1518", "wind": "0.0481", "temperature": "0.0292"}
    for column, gain in gains.items():
        expect(page.get_by_role("row").filter(has_text=column).filter(has_text=gain)).to_have_count(1)


def test_labels_stay_text_on_the_page_and_in_the_download(browse, upload):
    rows = [f"{label}\t{LABELS[row % 2 + 1]}" for label in LABELS for row in range(3)]
    page = upload(browse("/your_data?lang=vi"), "\n".join(["<i>Giá</i> ($)\tLãi ($)", *rows]).encode())
    for label in LABELS[1:3]:
        expect(page.get_by_role("radio", name=label, exact=True)).to_be_visible()
    for label in LABELS:
        expect(page.locator(".st-key-coefficients")).to_contain_text(label)
    with page.expect_download() as download:
        page.get_by_role("button", name="Tải dự đoán về").click()
    lines = download.value.path().read_text("utf-8").splitlines()
    assert lines[0] == "\ufeff<i>Giá</i> ($);Lãi ($);Xác suất :red[x];Dự đoán"
    assert lines[-1] == "'=1+1;a*b*c;0,3333333333;a*b*c"


def test_a_large_upload_never_touches_the_disk(fresh_server, browse, upload):
    """The server is one that fails whenever an upload would be moved from memory to a temporary file."""
    start = (
        "import tempfile; del tempfile.SpooledTemporaryFile.rollover; import streamlit.web.cli as c; c.main()"
    )
    with fresh_server((sys.executable, "-c", start, "run", "app.py")) as url:
        page = upload(browse(f"{url}/your_data?lang=en"), b"x,y\n" + b"1.25000000,0\n2.50000000,1\n" * 60_000)
        expect(page.get_by_text("120,000 rows, 2 columns")).to_be_visible()
