"""The course as a whole."""

import re
import subprocess
import sys
import zipfile

import pytest

from core.practice.topics import TOPICS, exercise
from ui.course import compile as compiling
from ui.course import export
from ui.course import lesson as lessons
from ui.steps import glossary, outline
from ui.words.text import ROOT, templates

PLACES = outline.everything()


@pytest.mark.parametrize("lesson", outline.PARTS)
def test_a_main_path_fits_a_lecture_asks_every_third_step_and_ends_in_a_summary(lesson):
    main = [place.step for place in outline.places(lesson) if not place.step.deeper]
    assert 20 <= len(main) <= 45 and sum(step.minutes for step in main) <= 90
    asks = "".join("?" if step.ask or step.exercise or step.recap else "." for step in main)
    assert "..." not in asks, main[asks.find("...")].name
    assert main[-1].recap and set(main[-1].recap) <= {step.name for step in main}


@pytest.mark.parametrize("topic", TOPICS)
def test_each_practice_topic_is_set_after_its_mistakes_are_cleared_up(topic):
    set_at = next(
        i for i, place in enumerate(PLACES) if place.step.exercise and place.step.exercise[0] == topic
    )
    mistakes = {name for seed in range(1, 9) for q in exercise(topic, seed).questions for name, _ in q.named}
    assert all(PLACES.index(outline.step_for(topic, mistake)) < set_at for mistake in mistakes)


def test_a_term_is_first_linked_in_the_part_that_defines_it():
    first = {}
    for place in PLACES:
        words = templates(place.folder, "en")
        for term in glossary.LINK.findall(
            " ".join(words[key] for key in words if key.startswith(place.key("")))
        ):
            first.setdefault(term, place.folder)
    assert first == glossary.homes()


def test_no_step_loses_its_address():
    released = (ROOT / "tests" / "pages" / "released_steps.txt").read_text("utf-8").splitlines()
    for lesson, part, step in map(str.split, released):
        assert outline.find(step).lesson == lesson and part in {place.part for place in PLACES}


def test_the_step_in_hand_is_sent_ahead_of_its_lesson(visit):
    first, rest = (data["lesson"]["slides"] for data in visit("learn", step="tree-weights").components)
    assert [entry["name"] for entry in first if "packed" in entry] == ["tree-weights"]
    assert [entry["name"] for entry in rest if "packed" in entry] == [entry["name"] for entry in first]


def test_a_lesson_is_compiled_once_for_everyone(visit, monkeypatch):
    first = visit("learn", lesson="logistic").slides
    monkeypatch.setattr(compiling, "slide", None)
    assert visit("learn", lesson="logistic").slides.keys() == first.keys()


@pytest.mark.parametrize("language", ["en", "vi"])
@pytest.mark.parametrize("name", outline.PARTS)
def test_an_exported_page_is_small_and_whole(name, language):
    page = export.page(lessons.lesson(name, language, notes=False))
    assert len(page.encode()) < 4_000_000
    assert not re.search(r"""(src|href)=["']?(https?:)?//""", page) and '"notes":' not in page


@pytest.mark.parametrize("file", ["lesson.html", "lesson.zip"])
def test_the_command_exports_without_streamlit(tmp_path, file):
    run = "import sys; sys.modules['streamlit'] = None; from ui.shell.launch import main; main()"
    words = ["export", "--lesson", "forest", "--lang", "vi", str(tmp_path / file)]
    done = subprocess.run([sys.executable, "-c", run, *words], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    written = tmp_path / file if file.endswith("html") else zipfile.Path(tmp_path / file, "index.html")
    assert outline.places("forest")[0].heading("vi") in written.read_text("utf-8")
