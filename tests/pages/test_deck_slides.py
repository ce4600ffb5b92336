"""What a deck's slides show, and what the editor says of them."""

import html
import re
import subprocess
import sys
import zipfile

import pytest

from tests.pages.conftest import Slide as Shown
from tests.pages.test_deck_file import KEPT, PICTURE, VERSION_1
from ui.course import export
from ui.course import lesson as lessons
from ui.course.compile import unpacked
from ui.course.deck import advice, model, rewording, slides
from ui.course.deck.model import Deck, Slide
from ui.draw import prose
from ui.state import registry
from ui.steps import outline
from ui.words.text import LANGUAGES, ROOT

LOGISTIC = Deck("", model.steps(outline.places("logistic")))
UNSAFE = (
    "<script>a()</script> <img src=x onerror=a()> ![p](https://example.org/p.png) [l](javascript:a()) "
    "[m](data:text/html,a) [n](/room) $\\href{javascript:a()}{b}$ $\\text{<i>}$ :red[r] $a\\$ ![p](//b.c) $"
)


def shown(slide, deck=LOGISTIC, language="en", reveal=0):
    return Shown(slides.packed(slide, deck, language), reveal)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("lesson", outline.PARTS)
def test_a_new_deck_is_its_lessons_main_path_and_lacks_nothing(lesson, language):
    deck = Deck("", model.steps(outline.places(lesson)))
    ours = [entry for entry in lessons.lesson(lesson, language, only=())["slides"] if not entry["deeper"]]
    assert slides.lesson(deck, language, only=())["slides"] == ours
    assert not any(advice.remarks(deck, language).values())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_steps_words_can_be_edited_with_their_figures_live(language):
    for place in outline.everything():
        t, words = place.text(language), rewording.ours(place, language)["words"]
        assert not rewording.unknown_marks(place, words)
        if rewording.marks(place):
            numbers = place.step.numbers(place.step.settings, t)
            assert rewording.filled(place, t, words, numbers) == t(place.key("words"), **numbers)
            assert "<<" not in rewording.filled(place, t, " ".join(rewording.marks(place)), numbers)


def test_a_reworded_step_follows_its_slider():
    slide = Slide("step", "sigmoid", heading="My *S*", words="Now $p = <<p:.2f>>$, or <<p:.0%>>. <<no>>")
    start, later = shown(slide, language="vi"), shown(slide, language="vi", reveal=1)
    assert start.compiled["claim"] == "My <em>S</em>" and slides.heading(slide, LOGISTIC, "vi") == "My S"
    assert "0 , 50 , or 50%. <<no>>" in start.text and "or 88%" in later.text
    assert start.view["charts"] == shown(Slide("step", "sigmoid"), language="vi").view["charts"]


def test_a_question_of_the_course_has_two_headings():
    ours, asked = shown(Slide("step", "bias")), shown(Slide("step", "bias", heading="Which way?"))
    assert (asked.ask["hook"], asked.compiled["claim"]) == ("Which way?", ours.compiled["claim"])
    assert shown(Slide("step", "bias", answer="Left")).compiled["claim"] == "Left"


def test_a_summary_recaps_only_what_is_shown_and_no_longer_counts():
    summary = LOGISTIC.slides[-1]
    cut = shown(summary, LOGISTIC.edited("softmax", shown=False).without("gradient")).compiled
    assert [line["step"] for line in cut["recap"]] == [
        "no-bounds",
        "sigmoid",
        "boundary-shape",
        "buy-the-test",
    ]
    assert cut["claim"] == "In summary" and "six" in shown(summary).compiled["claim"]
    alone = Deck("", (summary,))
    assert not advice.played(alone) and "left out" in advice.remarks(alone, "en")[summary.name][0]


def test_a_step_says_that_its_term_was_cut_or_comes_later():
    def said(deck, step):
        return " ".join(advice.remarks(deck, "en")[step])

    assert re.search("“logit”.*not shown", said(LOGISTIC.edited("logit", shown=False), "sigmoid"))
    assert re.search("“logit”.*not shown", said(LOGISTIC.without("logit"), "sigmoid"))
    assert "“logit” before" in said(LOGISTIC.ordered(["sigmoid", "logit"]), "sigmoid")
    reworded = LOGISTIC.without("logit").edited("sigmoid", heading="The S", words="It bends.")
    assert not said(reworded, "sigmoid")
    everywhere = advice.remarks(LOGISTIC.without("line"), "en").values()
    assert 0 < sum("“model”" in remark for remarks in everywhere for remark in remarks) < 4


def test_a_prepared_question_marks_each_option_and_an_unfinished_one_is_left_out():
    slide = model.own("question", words="Q", options=("a", "", "$b$"), right=2, answer="Because.")
    ask = shown(slide).ask
    wrong, right = ask["options"]
    assert ask["right"] == right["id"] and "Right." in right["verdict"] and "Not this" in wrong["verdict"]
    assert "Because." in ask["answer"] and "Because" not in ask["question"]
    assert advice.played(Deck("", (slide, model.own("question", options=("a", "", "b"), right=1)))) == [slide]


@pytest.mark.parametrize("page", registry.LESSONS)
def test_every_page_can_be_a_slide(page):
    view = shown(model.own("scene", scene=f"{page}?v=1")).view
    assert view["charts"] or view["html"][0]


def test_a_small_forest_shows_its_trees():
    slide = model.own("scene", scene="forest?v=1&view=forest&data=iris")
    assert shown(slide, reveal=1).text.count("all rows") == 3


def texts(value):
    if isinstance(value, str):
        return [value]
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [text for part in parts for text in texts(part)]


@pytest.mark.parametrize("kind", ["step", "title", "text", "question"])
def test_a_decks_text_stays_text(kind):
    slide = Slide(kind, "bias" if kind == "step" else "own-1", True, UNSAFE, UNSAFE, notes=UNSAFE)
    slide = slide._replace(options=(UNSAFE, "b"), right=0, answer=UNSAFE) if kind == "question" else slide
    lesson = slides.lesson(Deck("</title><script>a()", (slide,)), "en")
    (entry,) = lesson["slides"]
    compiled = unpacked(entry["packed"])
    markup = " ".join(
        texts([entry["notes"], compiled["claim"], compiled["ask"], compiled["views"][0]["words"]])
    )
    assert "<script>a()</script>" in html.unescape(markup) and not re.search("<(script|img|i)[ >]", markup)
    assert set(re.findall(r'<\w+ [^>]*href="([^"#]+)', markup)) == {"https://example.org/p.png"}
    assert "<script>a()" not in export.page(lesson)


def test_streamlit_is_given_no_picture_link_or_directive():
    written = prose.for_streamlit(f"**Bold** $x^2$ {UNSAFE}\n\n- a\n\n```\n![p](//b.c)\n```")
    outside = re.sub(r"\\.|\$[^$]*\$", "", written)
    assert written.startswith("**Bold**") and "$x^2$" in written and not re.search(r"[\[\]<:!$]", outside)


def test_a_formula_cannot_define_macros():
    assert "bad-formula" in prose.formula(r"\newcommand{\a}{xx}\newcommand{\b}{\a\a}\b")


def test_a_file_for_students_has_no_notes_and_nothing_that_is_switched_off():
    (name,) = KEPT
    secret = model.own("text", shown=False, heading="Exam paper", picture=name)
    deck = Deck("Week", (model.own("text", heading="Hello", notes="Whisper"), secret, Slide("step", "logit")))
    for_students = export.page(slides.lesson(deck, "en", notes=False, pictures=KEPT))
    assert "Hello" in for_students
    assert not [
        word for word in ("Whisper", "Stress the change", "Exam paper", PICTURE) if word in for_students
    ]
    whole = export.page(slides.lesson(deck.edited(secret.name, shown=True), "en", pictures=KEPT))
    assert all(word in whole for word in ("Whisper", "Stress the change", PICTURE))
    assert "Whisper" not in repr(deck.for_students()) and "Exam" not in repr(deck.for_students())


def test_the_command_exports_a_deck_and_names_a_mistake(tmp_path):
    def run(text):
        (tmp_path / "deck.md").write_text(text, "utf-8")
        main = "import sys; sys.modules['streamlit'] = None; from ui.shell.launch import main; main()"
        words = ["export", "--deck", str(tmp_path / "deck.md"), str(tmp_path / "deck.zip")]
        return subprocess.run([sys.executable, "-c", main, *words], cwd=ROOT, capture_output=True, text=True)

    assert (
        "Line 12: The course has no step named “sigmod”"
        in run(VERSION_1.replace("p sigmoid", "p sigmod")).stderr
    )
    assert not (tmp_path / "deck.zip").exists()
    assert run(VERSION_1).returncode == 0
    page = zipfile.Path(tmp_path / "deck.zip", "index.html").read_text("utf-8")
    assert "The S-curve" in page and "Greet them" not in page
