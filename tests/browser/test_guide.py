"""Each journey of the lecturer's guide, from Home, by the buttons that the guide names."""

import openpyxl
import pytest
from playwright.sync_api import expect

PHRASE = "twelve green herons"


@pytest.fixture
def page(browse):
    return browse("/")


@pytest.fixture
def use(page, settle):
    """Clicks on what has each of these names, in turn."""

    def click(*names):
        for name in names:
            page.get_by_text(name, exact=True).locator("visible=true").first.click()
            settle(page)

    return click


def saved(page, name):
    with page.expect_download() as download:
        page.get_by_test_id("stDownloadButton").get_by_text(name).click()
    return download.value.path()


def test_prepare_a_first_lecture_and_print_its_notes(page, use, settle):
    use("Teach with it")
    total = page.get_by_text("slides, about").inner_text()
    page.get_by_label("Show: Softmax", exact=True).uncheck()
    expect(page.get_by_text("slides, about")).not_to_have_text(total)
    use("Add", "Title slide")
    page.get_by_label("Heading", exact=True).fill("Week 3")
    use("Explore")
    page.locator("a[href$='/softmax']:visible").last.click()
    settle(page)
    use("Add to a deck")
    page.get_by_label("Heading", exact=True).fill("Three fruits")
    use("Add the scene", "Course", "Save, print or send")
    assert "deck=" in page.get_by_test_id("stCode").inner_text()
    assert "## [title] Week 3\n\n## [scene] Three fruits" in saved(page, "Download the deck").read_text()
    page.evaluate("() => { window.print = () => {}; }")
    use("Print, or save as PDF", "Print")
    expect(page.locator(".paper h1", has_text="Three fruits")).to_be_attached(timeout=120_000)


def test_explore_a_slide_and_come_back_by_clicker(page, use, settle):
    use("Teach with it", "Present")
    while not page.locator(".bar .explore:visible").count():
        page.keyboard.press("PageDown")
        settle(page)
    heading = page.locator("h1:visible").inner_text()
    use("Explore", "Formula")
    assert "/learn" not in page.url
    page.keyboard.press("PageDown")
    expect(page.locator("h1:visible")).to_have_text(heading)
    settle(page)
    use("Projector")
    expect(page.get_by_test_id("stHeader")).to_be_visible()


def test_share_a_scene(page, use, settle):
    use("Explore")
    page.locator("a[href$='/loss']:visible").last.click()
    settle(page)
    use("Share")
    expect(page.get_by_role("dialog").get_by_test_id("stCode")).to_contain_text("/loss?v=1")


def test_ask_the_room_twice_with_double_clicks(page, use, browse, settle):
    use("Room", "Open a room")
    phone = browse(page.locator(".room-invitation .link").inner_text(), phone=True)
    use("Home", "Teach with it", "Present")
    while not page.locator(".room-count").count():
        page.keyboard.press("PageDown")
        settle(page)

    def double_click(name):
        page.get_by_role("button", name=name).hover()
        for count in (1, 2):
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
            page.wait_for_timeout(300)
        settle(page)

    phone.get_by_role("radiogroup").last.locator("label").first.tap()
    expect(page.locator(".room-count")).to_contain_text("1 of 1")
    double_click("Close and show the answers")
    double_click("Discuss, then ask again")
    expect(page.locator(".room-count")).to_contain_text("0 of 1")
    expect(page.get_by_role("button", name="Close and show the answers")).to_be_visible()


def test_set_and_mark_homework(page, use, browse, tmp_path):
    use("Practice", "For lecturers", "Set homework")
    page.get_by_label("Name of the homework").fill("Week 3")
    for box in page.locator("input[type=password]").all():
        box.fill(PHRASE)
    use("Make the link")
    student = browse(page.get_by_test_id("stCode").inner_text(), phone=True)
    student.get_by_label("Student number").fill("2101")
    student.get_by_role("button", name="Start", exact=True).tap()
    student.get_by_role("button", name="Get my hand-in code").tap()
    export = tmp_path / "form.csv"
    export.write_text(f"Student number,Code\n2101,{student.get_by_test_id('stCode').inner_text()}")
    use("Gradebook")
    page.locator("input[type=file]").first.set_input_files(export)
    with saved(page, "Gradebook (XLSX)").open("rb") as file:
        assert openpyxl.load_workbook(file)["Marks"]["A2"].value == "2101"


def test_make_worksheets_and_a_question_bank(page, use):
    use("Practice", "For lecturers", "Worksheets and Moodle")
    page.locator("input[type=password]").fill(PHRASE)
    use("Make the sheets")
    assert 'type="cloze"' in saved(page, "Moodle").read_text()


def test_present(page, settle):
    page.get_by_role("link", name="Teach with it").click()
    page.get_by_role("button", name="Present", exact=True).click()
    settle(page)
    expect(page.get_by_test_id("stHeader")).to_be_hidden(timeout=3000)
    for _ in range(4):
        page.keyboard.press("PageDown")
        settle(page)
    expect(page.locator(".bar .back")).to_be_enabled()
