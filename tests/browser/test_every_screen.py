"""What holds on every view of every page: layout, accessibility and privacy."""

from urllib.parse import urlsplit

import pytest

from ui.state.registry import LESSONS, PAGES, record_of

VIEWS = [
    f"/{page}?view={view}"
    for page in LESSONS
    for view in next((s.options for s in record_of(page).linked() if s.name == "view"), [""])
]
SCREENS = [*VIEWS, *(f"/{page.removeprefix('home')}?" for page in PAGES if page not in LESSONS)]
SCREENS += [
    "/learn?view=plan",
    "/learn?view=export",
    *(f"/practice?view={v}" for v in ("review", "lab", "formulas")),
]

SPILLS = """() => [...document.querySelectorAll('.stMain, .stMain *')].filter((element) => {
  if (element.closest('[data-testid=stDataFrame], .katex-mathml, svg, pre')) return false;
  const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowX);
  return scrolls && element.scrollWidth > element.clientWidth + 2;
}).map((element) => element.className + ': ' + element.innerText.slice(0, 60))"""
BOTTOM = """() => Math.max(...[...document.querySelectorAll('[data-testid=stElementContainer], .stExpander')]
  .filter((element) => element.checkVisibility()).map((element) => element.getBoundingClientRect().bottom))"""


@pytest.mark.parametrize("screen", SCREENS)
def test_on_a_dark_phone_in_vietnamese(browse, server, serious_faults, screen):
    asked = []
    page = browse(
        f"{screen}&lang=vi",
        phone=True,
        color_scheme="dark",
        before=lambda page: page.on("request", lambda request: asked.append(urlsplit(request.url))),
    )
    assert {url.netloc for url in asked if url.scheme not in ("data", "blob")} == {urlsplit(server).netloc}
    assert page.evaluate(SPILLS) == []
    assert page.locator(".katex-error").count() == 0
    assert serious_faults(page) == []


@pytest.mark.parametrize("name", PAGES)
def test_on_a_laptop_in_english(browse, serious_faults, name):
    page = browse("/" + name.removeprefix("home"))
    if name in LESSONS:
        picture = page.locator(".js-plotly-plot, .board").first.bounding_box()
        assert picture["y"] + picture["height"] <= 768
    assert serious_faults(page) == []


@pytest.mark.parametrize("screen", VIEWS)
def test_the_projector_view_fits_one_screen(browse, settle, screen):
    page = browse(f"{screen}&lang=vi&projector=1")
    assert page.evaluate(BOTTOM) <= 768
    page.set_viewport_size({"width": 1920, "height": 1080})
    settle(page)
    assert page.evaluate(BOTTOM) <= 1080
