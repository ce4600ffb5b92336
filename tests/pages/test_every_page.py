from importlib import import_module

import pytest

from ui.app.scene import PAGES
from ui.app.settings import Choice, Flag, Integer, Number

LESSONS = ["regression", "loss", "softmax", "metrics", "canvas"]  # the forest has tests of its own


def scene_of(page):
    return import_module(f"ui.lessons.{page}.settings").scene


def views(page):
    return next(setting.options for setting in scene_of(page).linked if setting.name == "view")


def extremes(page):
    """Every control at its lowest, at its highest, and alternately; and each option of each choice."""
    ends = {s.name: (s.low, s.high) for s in scene_of(page).linked if isinstance(s, Number | Integer)}
    ends |= {s.name: (0, 1) for s in scene_of(page).linked if isinstance(s, Flag)}
    corners = [
        {name: pair[(i * mix + side) % 2] for i, (name, pair) in enumerate(ends.items())}
        for mix in (0, 1)
        for side in (0, 1)
    ]
    choices = [s for s in scene_of(page).linked if isinstance(s, Choice) and s.name != "view"]
    options = [{s.name: option} for s in choices for option in s.options if option != s.default]
    return corners + [corners[i % 2] | option for i, option in enumerate(options)]


@pytest.mark.parametrize("lang", ["vi", "en"])
@pytest.mark.parametrize("page", PAGES)
def test_opens_and_ignores_junk(visit, page, lang):
    plain = visit(page, lang=lang)
    text, query = plain.text, plain.query
    assert plain.at.title[0].value and "<<" not in text
    junk = dict.fromkeys(
        ["view", "data", "far", "z", "logits", "points", "rows", "threshold", "seed", "x"], "nan%"
    )
    assert visit(page, lang=lang, **junk).query == query


@pytest.mark.parametrize("lang", ["vi", "en"])
@pytest.mark.parametrize(("page", "view"), [(page, view) for page in LESSONS for view in views(page)])
def test_controls_at_their_extremes(visit, page, view, lang):
    session = visit(page, lang=lang)
    for case in extremes(page):
        session.go(page, v=1, view=view, **case, via="home")
        assert not session.at.warning, case
        demonstration = view == "zero" or (view == "steps" and "exp" in session.text)
        assert demonstration or "NaN" not in session.text, case
        assert all(chart.proto.alt for chart in session.at.get("plotly_chart"))


@pytest.mark.parametrize("lang", ["vi", "en"])
@pytest.mark.parametrize("page", LESSONS)
def test_every_prompt_sets_a_case_up(visit, page, lang):
    session = visit(page, lang=lang)
    default = session.query
    for key in [button.key for button in session.at.button if button.key.startswith("try-")]:
        assert session.click(key).query != default
    session.at.session_state[f"{page}-predict"] = True
    answers = [b.key.split("-")[1:] for b in session.run().at.button if b.key.startswith("predict-")]
    right = [question for question, option in answers if session.predict(page, question, option).at.success]
    assert right == list(dict.fromkeys(question for question, _ in answers))


@pytest.mark.parametrize("page", LESSONS)
def test_the_projector_view_folds_the_prose_away(visit, page):
    assert "The working" in visit(page).text
    assert "The working" not in visit(page, projector=1).text


@pytest.mark.parametrize("page", [*LESSONS, "forest"])
def test_the_source_is_the_code_in_core(visit, page):
    session = visit(page)
    session.at.session_state["source"] = True
    assert "def " in session.run().at.code[0].value
