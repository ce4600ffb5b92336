import re
from itertools import combinations
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from ui.lessons.forest import settings

OVERFLOW = """() => {
  const main = document.querySelector('[data-testid=stMain]');
  return [main.scrollWidth - main.clientWidth, main.scrollHeight - main.clientHeight];
}"""


def step_text(page):
    return page.locator('[class*="st-key-forest-told-"]')


def boxes(page):
    return [label.bounding_box() for label in page.locator(".tree .node").all()]


def overlap(a, b):
    return all(
        min(a[at] + a[size], b[at] + b[size]) - max(a[at], b[at]) > 2
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_a_finger_steps_through_and_the_language_keeps_the_place(browse, settle):
    page = browse("/forest?view=forest&lang=vi", phone=True)
    places = []
    for said in "Nút gốc chứa 6 mẫu", "Trong 4 phép tách", "Nút được tách theo Dùng kem = Không":
        page.get_by_role("button", name="Tiếp").tap()
        expect(step_text(page)).to_contain_text(said)
        places.append(page.get_by_role("button", name="Tiếp").bounding_box())
        assert page.evaluate(OVERFLOW)[0] == 0
    assert places[0] == places[1] == places[2]
    page.get_by_role("radio", name="EN").tap()
    expect(step_text(page)).to_contain_text("splits on Lotion = no")
    page.get_by_role("button", name="Back").tap()
    expect(page).to_have_url(re.compile("step=3"))


@pytest.mark.parametrize("query", ["data=penguins&depth=5", "data=iris&depth=3&lang=vi"])
def test_a_deep_tree_is_readable_on_a_phone(browse, query):
    found = boxes(browse(f"/forest?step=grown&{query}", phone=True))
    assert len(found) > 7
    assert all(box["x"] >= 0 and box["x"] + box["width"] <= 390 for box in found)
    assert not any(overlap(a, b) for a, b in combinations(found, 2))


def type_into(page, settle, line, column, text):
    """The names are line 0. The columns share the grid's width, after that of its check boxes."""
    grid = page.get_by_test_id("stDataFrame")
    columns = grid.locator("th").count()
    across = 32 + (grid.bounding_box()["width"] - 32) * (column + 0.5) / columns
    grid.dblclick(position={"x": across, "y": 52 + 35 * line})
    page.locator(".gdg-input").fill(text)
    settle(page)  # the grid takes the text a moment after it is typed
    page.locator(".gdg-input").press("Enter")  # so quick a double click may leave the focus on the cell
    settle(page)


def choose(page, settle, table):
    page.locator(".st-key-forest-data input").click()
    page.get_by_role("option", name=table).first.click()
    settle(page)


def test_an_edited_cell_changes_the_tree_and_half_typed_rows_outlast_a_reload(browse, settle):
    page = browse("/forest?step=winner")
    page.get_by_role("button", name="Table", exact=True).click()
    settle(page)
    type_into(page, settle, 1, 0, "1,1")
    expect(page.locator(".tree")).to_contain_text("≤ 1.15")
    type_into(page, settle, 2, 0, "")
    expect(page.get_by_text("Row 2 has an empty cell")).to_be_visible()
    expect(step_text(browse(page.url.replace("lang=en", "lang=vi")))).to_contain_text("Petal length ≤ 1,15")
    choose(page, settle, "Sunburn")
    page.reload()
    settle(page)
    choose(page, settle, "Six flowers (edited)")
    expect(page.locator(".tree")).to_contain_text("≤ 1.15")
    expect(page.get_by_text("Row 2 has an empty cell")).to_be_visible()


def test_homework_is_typed_into_the_empty_grid(browse, settle):
    page = browse("/forest")
    choose(page, settle, "Type or paste your own table")
    page.get_by_role("button", name="Remove a column").click()
    page.get_by_role("menuitem", name="x2").click()
    settle(page)
    for line, cells in enumerate([("Age", "Buys"), ("20", "no"), ("40", "yes"), ("30", "Yes")]):
        for column, text in enumerate(cells):
            type_into(page, settle, line, column, text)
    expect(page.locator(".tree")).to_contain_text(re.compile("Age.*≤ 25.*no.*> 25.*yes"))
    page.get_by_role("button", name="Done").click()
    expect(step_text(page)).to_contain_text("The root holds 3 rows")


@pytest.mark.parametrize("onto", ["stDataFrame", "stTextArea"])
def test_a_pasted_table_goes_through_the_reader(browse, settle, onto):
    page = browse("/forest", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Table", exact=True).click()
    settle(page)
    rows = ["id a b c d Result", "1 1 u 5 5 Sunburn", "2 2 v 5 6 sunburn", "3 3 u 6 5 none", "4 3 v 6 6 none"]
    page.evaluate("text => navigator.clipboard.writeText(text)", "\n".join(rows).replace(" ", "\t"))
    page.get_by_test_id(onto).click(position={"x": 100, "y": 52})
    settle(page)
    page.keyboard.press("Control+V")
    expect(page.get_by_text("“id” is set aside")).to_be_visible()
    expect(page.locator(".tree .node")).to_have_count(3)
    expect(page).to_have_url(re.compile("data=typed"))


def test_the_cut_is_dragged_on_the_chart_and_the_gain_follows_before_release(browse):
    page = browse("/forest")
    area = page.locator(".st-key-plot-cuts .nsewdrag").bounding_box()
    low, high = page.evaluate("document.querySelector('.js-plotly-plot').layout.xaxis.range")

    def over(length):
        return area["x"] + area["width"] * (length - low) / (high - low), area["y"] + 0.96 * area["height"]

    page.mouse.move(*over(1.25))
    page.mouse.down()
    page.mouse.move(*over(1.6), steps=5)
    expect(page.locator(".gain")).to_contain_text("Gain 0.25")
    expect(page.locator(".node.tried").last).to_contain_text("▲▲ Gini 0")
    page.wait_for_function("document.querySelector('.js-plotly-plot').data.some(line => line.x[0] === 1.6)")
    assert "cut=" not in page.url
    page.mouse.up()
    expect(page).to_have_url(re.compile("cut=1.6$"))


@pytest.mark.parametrize("phone", [False, True])
def test_the_trees_stand_side_by_side_and_stack_on_a_phone(browse, phone):
    page = browse("/forest?view=forest&step=vote", phone=phone)
    cards = [card.bounding_box() for card in page.locator(".cards section").all()]
    assert len(cards) == 3 and len({card["x" if phone else "y"] for card in cards}) == 1
    assert page.evaluate(OVERFLOW)[0] == 0
    if not phone:
        expect(page.locator(".votes")).to_be_in_viewport(ratio=1)


def test_a_visitors_labels_are_drawn_and_downloaded_as_they_are(browse):
    names = [">50K", "a*b*c", ":red[x]", 'size 5"', "<b>x</b>", "=1+1"]
    case = settings.typed_case(["Giá ($) / Lãi ($)", "y"], enumerate(names)) | {settings.Forest.step: "grown"}
    page = browse("/forest?" + urlencode({s.name: s.encode(value) for s, value in case.items()}))
    drawn = " ".join(page.locator(".tree .node").all_text_contents())
    assert all(f"→ {name}" in drawn for name in names)
    expect(step_text(page)).to_contain_text("6 of 6")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the whole solution").click()
    assert r"\tfrac{5}{6}" in download.value.path().read_text("utf-8")


@pytest.mark.parametrize(("width", "height"), [(1366, 768), (1920, 1080)])
def test_a_clicker_walks_the_projector_view_which_is_one_screen_at_every_stage(browse, settle, width, height):
    page = browse(
        "/forest?view=forest&projector=1&lang=vi&trees=1", viewport={"width": width, "height": height}
    )
    forward = page.get_by_role("button", name="Tiếp")
    while True:
        assert page.evaluate(OVERFLOW) == [0, 0]
        if forward.is_disabled():
            break
        address = page.url
        page.keyboard.press("PageDown")
        expect(page).not_to_have_url(address)
        settle(page)
    expect(page.locator(".votes")).to_contain_text("Bỏ phiếu cứng")
    page.keyboard.press("PageUp")
    expect(step_text(page)).to_contain_text("Đường đi")
