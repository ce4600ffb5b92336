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
    return [label.bounding_box() for label in page.locator(".st-key-plot-tree .annotation .bg").all()]


def overlap(a, b):
    return all(
        min(a[at] + a[size], b[at] + b[size]) - max(a[at], b[at]) > 2
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_a_finger_steps_through_and_the_language_keeps_the_place(browse, settle):
    page = browse("/forest?view=forest&lang=vi", phone=True)
    places = []
    for said in "Nút gốc chứa 6 dòng", "Trong 4 phép tách", "Nút được tách theo Dùng kem = Không":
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
    assert len(found) > 15
    assert all(box["x"] >= 0 and box["x"] + box["width"] <= 390 for box in found)
    assert not any(overlap(a, b) for a, b in combinations(found, 2))


def test_an_edited_cell_changes_the_tree_and_travels_in_the_link(browse, settle):
    page = browse("/forest?step=winner")
    page.get_by_role("button", name="Table", exact=True).click()
    settle(page)
    grid = page.get_by_test_id("stDataFrame")
    grid.scroll_into_view_if_needed()

    def type_into(row, text):
        grid.dblclick(position={"x": 100, "y": 52 + 35 * row})
        page.locator(".gdg-input").fill(text)
        settle(page)  # the grid takes the text a moment after it is typed
        page.keyboard.press("Enter")

    type_into(1, "1,1")
    expect(step_text(page)).to_contain_text("splits on Petal length ≤ 1.15")
    settle(page)
    type_into(2, "")
    expect(page.get_by_text("Row 2 has an empty cell")).to_be_visible()
    expect(step_text(browse(page.url.replace("lang=en", "lang=vi")))).to_contain_text("Petal length ≤ 1,15")


def test_a_visitors_labels_are_drawn_and_downloaded_as_they_are(browse):
    names = [">50K", "a*b*c", ":red[x]", 'size 5"', "<b>x</b>", "=1+1"]
    case = settings.typed_case(["Giá ($) / Lãi ($)", "y"], enumerate(names)) | {settings.step: "grown"}
    page = browse("/forest?" + urlencode({s.name: s.encode(value) for s, value in case.items()}))
    drawn = " ".join(page.locator(".annotation-text").all_text_contents())
    assert all(f"→ {name}" in drawn for name in names)
    expect(step_text(page)).to_contain_text("6 of 6")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the whole solution").click()
    assert r"\tfrac{5}{6}" in download.value.path().read_text("utf-8")


def test_the_number_of_trees_is_scrubbed(browse):
    page = browse("/forest?view=big")
    slider = page.get_by_role("slider", name="Number of trees").bounding_box()
    middle = slider["y"] + slider["height"] / 2
    page.mouse.move(slider["x"] + slider["width"] - 12, middle)
    page.mouse.down()
    page.mouse.move(slider["x"], middle, steps=4)
    expect(page.locator(".readout")).to_contain_text("With 1 tree,")
    page.wait_for_function("document.querySelector('.js-plotly-plot').data.at(-1).x[0] === 1")
    assert "size=" not in page.url
    page.mouse.up()
    expect(page).to_have_url(re.compile("size=1$"))


@pytest.mark.parametrize(("width", "height"), [(1366, 768), (1920, 1080)])
def test_the_projector_view_is_one_screen_at_every_stage(browse, settle, width, height):
    page = browse(
        "/forest?view=forest&projector=1&lang=vi&trees=1", viewport={"width": width, "height": height}
    )
    forward = page.get_by_role("button", name="Tiếp")
    while True:
        assert page.evaluate(OVERFLOW) == [0, 0]
        if forward.is_disabled():
            break
        forward.click()
        settle(page)
    expect(step_text(page)).to_contain_text("Bỏ phiếu đa số")
