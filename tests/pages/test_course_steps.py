"""What holds for every step of the course. `-k PART` checks one part."""

import re
import subprocess
import sys

import plotly.graph_objects as go
import pytest

from core.practice.topics import TOPICS
from ui.steps import glossary, outline
from ui.words.text import LANGUAGES, ROOT, templates

PLACES = outline.everything()
PARTS = list(dict.fromkeys(place.part for place in PLACES))
MOST_WORDS = {"en": 75, "vi": 105}  # Vietnamese writes each syllable apart


def of(part):
    return [place for place in PLACES if place.part == part]


def words_of(place, language):
    start = place.key("")
    found = templates(place.folder, language)
    return {key.removeprefix(start): text for key, text in found.items() if key.startswith(start)}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("part", PARTS)
def test_each_step_has_its_words(part, language):
    for place in of(part):
        step, words = place.step, words_of(place, language)
        assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", step.name)
        assert [other.step.name for other in PLACES].count(step.name) == 1, step.name
        needed = {"claim", "words", "notes"}
        if step.ask:
            needed |= {"hook", "ask", *(f"{key}.{o}" for key in ("option", "why") for o in step.ask.options)}
        optional = {"formula", "alt", *(f"reveal.{i}" for i in range(len(step.reveals) + 1))}
        assert needed <= words.keys() <= needed | optional, step.name
        assert not re.search(r"<<|\$|\]\(", words["claim"] + words.get("hook", "")), step.name
        assert "<<" not in words["notes"], step.name
        assert len(re.sub(r"\$.+?\$", "x", words["words"]).split()) <= MOST_WORDS[language], step.name
        assert set(glossary.LINK.findall(" ".join(words.values()))) <= glossary.homes().keys(), step.name


@pytest.mark.parametrize("part", PARTS)
def test_each_step_clears_up_mistakes_of_real_topics(part):
    assert {entry.split(".")[0] for place in of(part) for entry in place.step.clears} <= TOPICS.keys()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("part", PARTS)
def test_each_step_compiles_to_words_and_figures_that_plotly_accepts(slide, part, language):
    for step in (place.step for place in of(part)):
        stages = [slide(step.name, language, reveal) for reveal in range(len(step.reveals) + 1)]
        assert "bad-formula" not in str(stages[0].compiled), step.name
        assert all("<<" not in stage.text for stage in stages), step.name
        assert len({(stage.stage["view"], stage.text) for stage in stages}) == len(stages), step.name
        for chart in stages[-1].view["charts"]:
            assert chart["alt"] and go.Figure(chart["figures"][0]).data, step.name


def test_every_picture_is_made_where_streamlit_cannot_be_imported():
    program = """if True:
        import sys
        sys.modules["streamlit"] = None
        from ui.steps import outline
        for place in outline.everything():
            for reveals in range(len(place.step.reveals) + 1):
                frame = place.step.draw(place.text("en"), reveals).frame
                print(place.step.name, bool(frame.figures or frame.html or frame.readout))
    """
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    steps = [place.step for place in PLACES for _ in range(len(place.step.reveals) + 1)]
    assert done.stdout.splitlines() == [f"{step.name} {bool(step.picture)}" for step in steps]
