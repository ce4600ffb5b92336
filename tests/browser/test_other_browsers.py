"""The board, painting, the scrubber and a deck in Firefox and WebKit, as Debian ships them."""

import numpy as np
import pytest

from core.cases.point_sets import LESSON
from core.logistic import train_logistic
from tests.browser.webdriver import BOARD, IDLE, firefox, webkit
from ui.lessons.canvas.settings import Canvas


@pytest.fixture(scope="module", params=[firefox, webkit])
def other(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as browser:
        yield browser


def test_a_point_is_added_and_dragged(other, server):
    other.go(f"{server}/canvas?v=1&lang=en")
    other.mouse(other.spot(9, 9.5), "Down", "Up")
    other.mouse(other.spot(2, 2), "Down", other.spot(3, 1), other.spot(5, 1), "Up")
    other.wait(f"{BOARD}.data.points[0][0] > 4 && {IDLE}")
    points = np.array(Canvas.points.decode(other.setting("points")))
    assert points == pytest.approx(np.array([(5, 1, 0), *LESSON[1:], (9, 9.5, 0)]), abs=0.1)
    w1 = train_logistic(points[:, :2], points[:, 2]).weights[0]
    assert other.value("document.querySelector('[data-live=w1]').textContent") == f"{w1:.4f}"


def test_a_stroke_lands_where_it_was_painted(other, server):
    other.go(f"{server}/canvas?v=1&lang=en&view=paint")
    other.wait("Boolean(document.querySelector('[data-dressed]').shadowRoot.querySelector('.upper-canvas'))")
    other.mouse(other.spot(7, 2), "Down", other.spot(8, 2), other.spot(9, 2), "Up")
    painted = np.array(Canvas.points.decode(other.setting("points"))[len(LESSON) :])
    assert painted[[0, -1]] == pytest.approx(np.array([(7, 2, 0), (9, 2, 0)]), abs=0.1)


def test_the_scrubber_moves_its_chart_while_held(other, server):
    other.go(f"{server}/canvas?v=1&lang=en&view=replay")
    marker = "document.querySelector('.js-plotly-plot').data.at(-1).x[0]"
    other.wait(f"{marker} === 0")
    box = other.steady("document.querySelector('.scrubber input').getBoundingClientRect()")
    middle = box["y"] + box["height"] / 2
    other.mouse((box["x"] + 12, middle), "Down", (box["x"] + 60, middle), (box["right"] - 2, middle))
    other.wait(f"{marker} === 400")
    assert "step=" not in other.value("location.href")
    other.mouse("Up")
    assert other.setting("step") == "400"


def test_a_deck_is_reworded_and_presented_from_a_second_window(other, server):
    other.go(f"{server}/learn?v=1&lang=en&view=plan&step=line")
    other.wait("Boolean(document.querySelector('.deck-list .main-svg'))")
    other.value("document.querySelector('.st-key-live-lines textarea').focus() ?? true")
    other.keys(*"qqq")
    other.wait("Boolean(document.querySelector('.deck-preview .read')?.textContent.includes('qqq'))")
    other.click("Present")
    other.wait("Boolean(document.querySelector('.stages[data-ready]'))")
    other.value("document.body.append(window.second = document.createElement('iframe')) ?? true")
    other.value("Object.assign(second, { src: location.href + '&presenter=1', width: 1000 }).src")
    other.wait("second.contentWindow.boundaryLabPlayer && boundaryLabScreens.hasPartner")
    other.value("second.contentWindow.boundaryLabPlayer.next() ?? true")
    other.wait("boundaryLabPlayer.position.index === 1")
