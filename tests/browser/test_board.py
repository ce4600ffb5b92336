from urllib.parse import parse_qs, urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from benchmarks.rig import slow_down
from core.cases.point_sets import LESSON, labelled
from core.logistic import train_logistic
from core.metrics import confusion
from ui.lessons.canvas import settings

BOARD = "document.querySelector('.board').board"


def link(points, **more):
    return f"/canvas?points={settings.points.encode(points)}" + "".join(f"&{k}={v}" for k, v in more.items())


def stored(page):
    """The points that the server holds, as the address bar has them."""
    query = parse_qs(urlsplit(page.url).query)
    return settings.points.decode(query["points"][0]) if "points" in query else LESSON


def spot(page, x1, x2):
    box = page.locator(".board canvas").bounding_box()
    x, y = page.evaluate(f"{BOARD}.picture.toScreen([{x1}, {x2}])")
    return box["x"] + x, box["y"] + y


def hold(page, start, end):
    page.mouse.move(*spot(page, *start))
    page.mouse.down()
    page.mouse.move(*spot(page, *end), steps=4)


def live(page, name):
    return page.locator(f"[data-live={name}]")


def test_add_drag_delete_undo_and_redo(browse, settle):
    page = browse("/canvas")
    expect(live(page, "w1")).to_have_text("0.9979")
    page.locator(".pens button").nth(1).click()
    page.mouse.click(*spot(page, 1, 9))
    hold(page, (2, 2), (5, 1))
    page.mouse.up()
    hold(page, (9, 6), (11, 6))
    expect(page.get_by_text("Let go to delete")).to_be_visible()
    page.mouse.up()
    page.mouse.click(*spot(page, 2, 4), button="right")
    settle(page)
    expected = [(5, 1, 0), *LESSON[2:-1], (1, 9, 1)]
    assert np.array(stored(page)) == pytest.approx(np.array(expected), abs=0.05)

    for button, count in [("Undo", 12), ("Undo", 13), ("Redo", 12), ("Clear", 0), ("Reset", 12)]:
        page.get_by_role("button", name=button).click()
        expect(live(page, "total")).to_have_text(str(count))
    page.keyboard.press("Control+z")
    expect(page.get_by_text("There are no points yet")).to_be_visible()


def test_numbers_follow_a_held_point_and_a_held_threshold(browse, settle):
    page = browse("/canvas?lang=vi")
    hold(page, (2, 2), (9, 9))
    expect(live(page, "w1")).not_to_have_text("0,9979")
    expect(live(page, "fp")).not_to_have_text("0")
    previewed = page.locator("[data-live]").all_inner_texts()
    assert stored(page) == LESSON
    page.mouse.up()
    settle(page)
    assert page.locator("[data-live]").all_inner_texts() == previewed

    box = page.get_by_role("slider", name="Ngưỡng").bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"], box["y"] + box["height"] / 2, steps=3)
    expect(live(page, "precision")).to_have_text("không xác định")
    assert "threshold" not in page.url
    page.mouse.up()
    settle(page)
    assert "threshold=0.99" in page.url
    assert live(page, "w1").inner_text() in previewed


@pytest.mark.parametrize(("seed", "n"), [(0, 5), (1, 12), (2, 60), (3, 300)])
def test_the_preview_equals_core(browse, seed, n):
    rng = np.random.default_rng(seed)
    points = labelled(rng.normal(3.5, 1.5, (n // 2, 2)), 0) + labelled(rng.normal(6, 1.5, (n - n // 2, 2)), 1)
    page = browse(link(points))
    page.mouse.move(*spot(page, 0.2, 9.8))
    page.mouse.down()
    expect(live(page, "total")).to_have_text(str(n + 1))
    held, preview = page.evaluate(f"[{BOARD}.points, {BOARD}.fit]")
    X, y = np.array(held)[:, :2], np.array(held)[:, 2]
    fit = train_logistic(X, y)
    expected = [*fit.weights, fit.bias, fit.losses[-1], *fit.probabilities(X)]
    got = [preview["w1"], preview["w2"], preview["b"], preview["loss"], *preview["scores"]]
    assert got == pytest.approx(expected, abs=1e-9, rel=0)
    for name, count in vars(confusion(y, fit.probabilities(X))).items():
        expect(live(page, name)).to_have_text(str(count))


def test_fast_clicks_on_a_slow_link_lose_nothing_and_nothing_moves_back(browse, settle):
    page = browse(link(()), before=lambda page: slow_down(page, 800))
    clicks = [spot(page, 0.5 + i % 10, 2 + i // 10) for i in range(20)]
    page.evaluate(f"window.counts = []; setInterval(() => counts.push({BOARD}.points.length), 5)")
    for i, click in enumerate(clicks):
        page.mouse.click(*click, delay=i % 4 * 40)
    hold(page, (0.5, 2), (5, 8))
    page.wait_for_function(f"{BOARD}.outbox.settled")
    assert page.evaluate(f"{BOARD}.points[0]") == pytest.approx([5, 8, 0], abs=0.05)
    page.mouse.up()
    settle(page)
    counts = page.evaluate("counts")
    assert counts == sorted(counts)
    assert len(stored(page)) == 20
    assert stored(page)[0] == pytest.approx((5, 8, 0), abs=0.05)


def test_touch(browse, settle):
    page = browse("/canvas", phone=True)
    page.touchscreen.tap(*spot(page, 1, 9))
    finger = page.context.new_cdp_session(page)
    for kind, place in [
        ("touchStart", (2, 2)),
        ("touchMove", (3, 1)),
        ("touchMove", (6, 1)),
        ("touchEnd", None),
    ]:
        touches = [dict(zip("xy", spot(page, *place), strict=True))] if place else []
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    settle(page)
    assert np.array(stored(page))[[0, -1]] == pytest.approx(np.array([(6, 1, 0), (1, 9, 0)]), abs=0.1)


def test_the_thousand_and_first_point_is_refused(browse):
    page = browse(link(((1, 1, 0),) * 500 + ((2, 2, 1),) * 500))
    page.mouse.click(*spot(page, 8, 8))
    expect(page.get_by_text("1,000 points at most")).to_be_visible()
    expect(live(page, "total")).to_have_text("1,000")


def test_a_tree_is_regrown_on_release(browse):
    page = browse("/canvas?model=tree")
    hold(page, (2, 2), (9, 9))
    expect(page.locator(".board.waiting")).to_be_visible()
    page.mouse.up()
    expect(page.locator(".board.waiting")).to_have_count(0)
    expect(live(page, "right")).to_have_text("12")


@pytest.mark.parametrize("phone", [False, True])
def test_painted_strokes_join_the_same_points(browse, settle, phone):
    page = browse("/canvas?view=paint&pen=1", phone=phone, before=lambda page: slow_down(page, 400))
    box = page.locator("canvas.upper-canvas").bounding_box()
    for height in (0.1, 0.9):
        page.mouse.move(box["x"] + 0.2 * box["width"], box["y"] + height * box["height"])
        page.mouse.down()
        page.mouse.move(box["x"] + 0.8 * box["width"], box["y"] + height * box["height"], steps=6)
        page.wait_for_timeout(1500)  # the reply to the first stroke comes during the second
        page.mouse.up()
    page.wait_for_timeout(1000)
    settle(page)
    painted = np.array(stored(page)[len(LESSON) :])
    top, bottom = np.split(painted, 2)
    assert top[[0, -1]] == pytest.approx(np.array([(2, 9, 1), (8, 9, 1)]), abs=0.1)
    assert bottom[:, 1] == pytest.approx(1, abs=0.1)
    page.get_by_text("Board", exact=True).click()
    expect(live(page, "total")).to_have_text(str(len(LESSON) + len(painted)))


def test_the_table_moves_a_point_by_keyboard_and_keeps_a_bad_cell(browse, settle):
    page = browse("/canvas")
    page.get_by_text("Edit the points as a table").click()
    settle(page)
    page.get_by_test_id("stDataFrame").scroll_into_view_if_needed()
    box = page.get_by_test_id("stDataFrame").bounding_box()
    page.mouse.click(box["x"] + 150, box["y"] + 52)
    for typed in ("2,5", "abc"):
        page.wait_for_timeout(300)
        page.keyboard.press("Enter")
        page.locator(".gdg-input").fill(typed)
        page.keyboard.press("Enter")
        settle(page)
    assert stored(page) == ((2.5, 2, 0), *LESSON[1:])
    expect(page.get_by_text("Row 2: “abc” is not a number from 0 to 10")).to_be_visible()
