import re
from urllib.parse import parse_qsl

import pytest
from streamlit.testing.v1 import AppTest

from core.practice.questions import Choice, Number
from core.practice.topics import LESSONS, TOPICS, exercise
from ui.practice import marking
from ui.practice.pieces import rounded
from ui.practice.wording import Wording
from ui.words.text import LANGUAGES, Text

PHRASE = "twelve green herons"


def answer(page, button="check", **answers):
    for widget in [*page.at.text_input, *page.at.radio]:
        name = widget.key.split("-")[3]
        if name in answers:
            widget.set_value(answers[name])
    return page.click(button)


def typed(question, value):
    if isinstance(question, Number):
        return "undefined" if value is None else f"{value:.4f}"
    return value if isinstance(question, Choice) else " ".join(map(str, value))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("topic", TOPICS)
def test_mistakes_are_named_and_right_answers_bring_the_solution(visit, topic, lang):
    questions, t = exercise(topic, 7).questions, Text("practice", lang)
    page = visit("practice", lang=lang, topic=topic, seed=7)
    slips = [(q, *q.mistakes[0]) for q in questions if q.mistakes]
    answer(page, **{q.name: typed(q, value) for q, _, value in slips})
    named = [warning.value.split("**")[1] for warning in page.at.warning]
    assert named == [t(f"mistake.{name}").splitlines()[0] for _, name, _ in slips]
    assert not page.at.success and not page.at.header

    answer(page, **{q.name: typed(q, q.right[0] if isinstance(q, Choice) else q.right) for q in questions})
    assert len(page.at.success) == len(questions) and not page.at.warning
    assert page.at.header[0].value == t("solution") and page.query["solution"] == "1"


@pytest.mark.parametrize("topic", TOPICS)
def test_the_working_reaches_every_answer_in_both_languages(topic):
    for e in (exercise(topic, seed) for seed in range(1, 26)):
        shown = {}
        for lang in LANGUAGES:
            wording = Wording(t := Text("practice", lang), topic, e)
            shown[lang] = sorted(re.findall(r"−?\d+(?:[.,]\d+)?", wording.statement + wording.working))
            for question in e.questions:
                assert all(len(t(f"mistake.{name}").splitlines()) == 2 for name, _ in question.mistakes)
                if isinstance(question, Number):
                    right = wording.answer(question, question.right)
                    if (topic, question.name) == ("outlier", "cut"):  # from a rounded line, so two decimals
                        right = t.number(rounded(question.right), ".2f")
                    assert right in wording.working
        assert "." not in "".join(shown["vi"]) and "," not in "".join(shown["en"])
        assert {number.replace(",", ".") for number in shown["vi"]} >= set(shown["en"])


def test_what_is_no_number_is_kept_and_not_echoed(visit):
    page = answer(visit("practice", topic="gini"), gain="<b>**half**</b>")
    assert "This is not a number" in page.at.error[0].value and "half" not in page.text
    assert page.at.text_input[1].value == "<b>**half**</b>"
    assert not page.at.warning  # the blank question is not marked


@pytest.mark.parametrize("word", ["undefined", "Không xác định.", "kho\u0302ng xa\u0301c đi\u0323nh", "0/0"])
def test_undefined_can_be_typed_in_either_language(visit, word):
    seed = next(seed for seed in range(1, 99) if exercise("metrics", seed).counts.precision is None)
    assert len(answer(visit("practice", topic="metrics", seed=seed), precision=word).at.success) == 1


@pytest.mark.parametrize("form", ["H = {}", "≈{} bit", "{} bits.", "1 − 0,1 = {}"])
def test_an_answer_can_be_typed_as_on_paper(form):
    parent, _ = exercise("entropy", 1).questions
    assert marking.mark(parent, form.format(f"{parent.right:.2f}")).verdict == "right"
    assert marking.mark(parent, f"{parent.right:.2f} thousand").verdict == "unreadable"


def test_another_exercise_starts_afresh(visit):
    page = answer(visit("practice", topic="gini", seed=999_999), "reveal", gain="9")
    assert page.at.header and page.at.warning
    page.click("next")
    assert page.query == {"v": "1", "lang": "en", "topic": "gini", "seed": "2"}  # the course shows 1
    assert not page.at.header and not page.at.warning and page.at.text_input[1].value == ""
    page.click("reveal").at.selectbox[0].set_value("vote")
    assert not page.run().at.header


def test_answers_survive_a_visit_to_another_page(visit):
    page = answer(visit("practice", topic="saturation"), gradient="9", meaning="far")
    page.go("home").go("practice")
    assert (page.at.text_input[0].value, page.at.radio[0].value) == ("9", "far")


def test_answers_that_were_never_checked_survive_another_exercise_and_language(visit):
    page = visit("practice", topic="saturation", seed=1)
    page.at.text_input[0].set_value("0,12")
    page.at.radio[0].set_value("far")
    page.run().click("next")
    assert (page.at.text_input[0].value, page.at.radio[0].value) == ("", None)
    page.go("practice", via="home", topic="saturation", seed=1)
    page.at.segmented_control(key="practice-lang-en").set_value("vi")
    assert (page.run().at.text_input[0].value, page.at.radio[0].value) == ("0,12", "far")
    assert not page.at.warning and not page.at.success


def test_only_the_latest_exercises_are_kept():
    def page():
        import streamlit as st

        from ui.practice.saved_answers import SavedAnswers

        saved = SavedAnswers("few", 3)
        for item in "abcad":
            saved.keep(item, {"cut": item, "output": ""})
        st.text([saved[item] for item in "abcd"])

    assert AppTest.from_function(page).run().text[0].value == str(
        [{"cut": "a"}, {}, {"cut": "c"}, {"cut": "d"}]
    )


def test_junk_in_the_link_falls_back(visit):
    page = visit("practice", topic="nonsense", seed=-4, topics="cut.nonsense", variants=101)
    assert page.query == visit("practice").query and page.at.warning


def numbers_on(page):
    decimals = re.findall(r"-?\d+\.?\d*", page.text.replace("\\.", "."))
    fractions = re.findall(r"frac{(\d+)}{([1-9]\d*)}", page.text)
    return [*map(float, decimals), *(int(top) / int(bottom) for top, bottom in fractions)]


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize(
    "topic", [topic for topic in TOPICS if topic not in ("models", "prevalence", *LESSONS["your_data"])]
)
def test_a_solution_links_to_a_lesson_that_shows_the_answer(visit, topic, seed):
    e, page = exercise(topic, seed), visit("practice", topic=topic, seed=seed, solution=1)
    numbers, text, boards = [], "", []
    for link in [link.proto for link in page.at.get("page_link") if link.proto.page != "learn"]:
        page.go("home").go(link.page, **dict(parse_qsl(link.query_string)))
        assert "damaged" not in page.text
        numbers, text, boards = numbers + numbers_on(page), text + page.text, page.components

    for question in e.questions:
        if isinstance(question, Number) and question.name not in ("output", "wrong"):
            if question.right is None:
                assert "Precision undefined" in text
            else:
                places = 2 if question.name == "cut" else 3
                assert min(abs(number - question.right) for number in numbers) < 0.51 * 10**-places
    if topic == "outlier":
        assert f"{len(e.rows) + 1 - len(e.wrong)} of {len(e.rows) + 1}" in text
    if topic == "boundary":
        predicted = [score >= e.threshold for score in boards[0]["fit"]["scores"]]
        assert (predicted == list(e.y)) == e.separable
    if topic == "bootstrap":
        assert re.search(rf"rows? {', '.join(map(str, sorted(e.missed)))}\.", text.replace("\\", ""))
    if topic == "vote":
        winners = dict(re.findall(r"(Hard|Soft) vote: \D*([01])", text))
        assert winners == {"Hard": str(e.hard.winner), "Soft": str(e.soft.winner)}


def order(page, phrase):
    page.at.text_input(key="phrase").set_value(phrase)
    return page.click("make")


def test_the_phrase_stays_out_of_the_link_and_off_the_page(visit):
    page = order(visit("practice", view="sheets", variants=1), PHRASE)
    assert len(page.at.get("download_button")) == 3 and "1 variant of 6 exercises" in page.text
    assert page.query == {"v": "1", "lang": "en", "view": "sheets", "variants": "1"}
    assert "herons" not in page.text


def test_downloads_go_when_the_order_changes(visit):
    page = order(visit("practice", view="sheets", topics="step"), PHRASE)
    page.at.checkbox(key="include-cut").check()
    assert not page.run().at.get("download_button") and page.query["topics"] == "cut.step"


@pytest.mark.parametrize(
    ("topics", "phrase", "complaint"),
    [("none", PHRASE, "at least one topic"), ("cut", "", "12 characters"), ("cut", "exam", "12 characters")],
)
def test_a_bad_order_is_explained(visit, topics, phrase, complaint):
    page = order(visit("practice", view="sheets", topics=topics), phrase)
    assert complaint in page.at.error[0].value and not page.at.get("download_button")
    assert page.at.text_input(key="phrase").value == phrase
