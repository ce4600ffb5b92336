import json
import re

from playwright.sync_api import expect

OUTLINE = "document.querySelector('.st-key-plot-{} .js-plotly-plot').data[1].x.length"


def hold_at_the_end(page, name):
    slider = page.get_by_role("slider", name=name).bounding_box()
    middle = slider["y"] + slider["height"] / 2
    page.mouse.move(slider["x"] + 12, middle)
    page.mouse.down()
    page.mouse.move(slider["x"] + slider["width"], middle, steps=4)


def test_the_regions_grow_ragged_under_the_hand(browse):
    page = browse("/forest?view=overfit&levels=1")
    expect(page.locator(".readout")).to_contain_text("high bias")
    assert page.evaluate(OUTLINE.format("map")) == 6  # one box
    hold_at_the_end(page, "Depth")
    expect(page.locator(".readout")).to_contain_text("high variance")
    page.wait_for_function(OUTLINE.format("map") + " > 40")
    assert "levels=1" in page.url
    page.mouse.up()
    expect(page).to_have_url(re.compile("levels=full"))


def test_both_maps_follow_the_sample_and_the_notebook_takes_it_home(browse, settle):
    page = browse("/forest?view=overfit&show=samples")
    before = {key: page.evaluate(OUTLINE.format(key)) for key in ("tree-map", "forest-map")}
    hold_at_the_end(page, "Training sample")
    for key, corners in before.items():
        page.wait_for_function(f"{OUTLINE.format(key)} !== {corners}")
    point = page.locator(".st-key-plot-tree-map .point").first
    expect(point).to_be_hidden()
    page.mouse.up()
    expect(page).to_have_url(re.compile("sample=10"))
    settle(page)
    expect(point).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Notebook").click()
    assert download.value.suggested_filename == "forest.ipynb"
    cells = json.loads(download.value.path().read_text("utf-8"))["cells"]
    assert any("n_estimators=50" in "".join(cell["source"]) for cell in cells)
