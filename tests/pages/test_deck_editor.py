"""The editor of decks, and the decks that links, files and plans bring."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.pages.test_deck_file import VERSION_1, png
from ui.course import library
from ui.course.deck import model
from ui.course.deck.model import Deck, Slide
from ui.course.deck.plans import OwnScene, Plan
from ui.course.settings import Course
from ui.state import links
from ui.steps import outline
from ui.words.text import ROOT

# A plan of format 1. It must open like this in every later release: never edit it.
PLAN_1 = (
    "eJyLNtSJVqpMLY7PL4rPy1fSUSrOTM_Nz0xRitWJRpXwzcxLVdBKzEvRUqjMLy0qBqnNTy"
    "vJTaxQ0qlWKlOyUjIECuXkp2eWFAM5lgoWSrWxsbEAI3ke-g"
)
RELEASED = [
    line.split() for line in (ROOT / "tests/pages/released_steps.txt").read_text("utf-8").splitlines()
]


def kept(session):
    texts = session.at.session_state["visitor"].texts
    return {slot[6:]: model.decode(text) for slot, text in texts.items() if slot.startswith("-deck:")}


def deck_of(session):
    return kept(session)[session.query["own"]]


def box(session, label):
    return next(box for box in (*session.at.text_input, *session.at.text_area) if box.label.startswith(label))


def choose(session, label, option):
    next(menu for menu in (*session.at.selectbox, *session.at.button_group) if menu.label == label).set_value(
        option
    )
    return session.run()


def upload(session, label, data):
    next(one for one in session.at.file_uploader if one.label == label).set_value(
        ("file", data, "text/plain")
    )
    return session.run()


def test_rewording_is_undone_at_once_and_ours_come_back(visit):
    session = visit("learn", view="plan", step="sigmoid")
    start, ours = deck_of(session), box(session, "Words").value
    assert session.at.button(key="deck-undo").disabled
    for text in ("A", "An S", ""):
        box(session, "Words").set_value(text)
        assert box(session.run(), "Words").value == text
    box(session, "Words").set_value("An S at <<p:.1f>>")
    box(session.run(), "Heading").set_value("Mine")
    assert "An S at 0.5" in session.click("present").slides["sigmoid"]["shown"].text
    session.go("learn", via="home", view="plan", step="sigmoid", projector=0).click("deck-ours")
    assert deck_of(session) == start and box(session, "Words").value == ours
    assert box(session.click("deck-undo"), "Heading").value == "Mine"
    assert deck_of(session.click("deck-undo").click("deck-undo")) == start
    assert deck_of(session.click("deck-redo")).find("sigmoid").words == "An S at <<p:.1f>>"


def test_slides_go_beside_the_one_in_hand_and_lessons_mix(visit):
    session = visit("learn", view="plan").click("deck-add-title").click("deck-add-text")
    choose(choose(session, "Part", "one_tree"), "Step", "tree-gini").click("deck-add-steps")
    choose(session, "Part", "scale").click("deck-add-steps")
    title, text, gini, scale, *_ = deck_of(session).slides
    assert (title.kind, text.kind, gini.name, scale.place.part) == ("title", "text", "tree-gini", "scale")
    assert list(session.click("present").slides)[:3] == [title.name, text.name, "tree-gini"]


def test_pasted_questions_are_all_added_or_none(visit):
    session = choose(visit("learn", view="plan"), "Or add", "aiken")
    start, pasted = deck_of(session), "One?\nA. a\nB. b\nANSWER: B\n\nTwo?\nA. c\nB. d\nANSWER: "
    box(session, "Paste").set_value(pasted + "C")
    assert "Line 9:" in session.click("deck-add-aiken").text
    assert deck_of(session) == start and box(session, "Paste").value == pasted + "C"
    box(session, "Paste").set_value(pasted + "A")
    assert [slide.right_choice for slide in deck_of(session.click("deck-add-aiken")).slides[1:3]] == [
        "b",
        "c",
    ]
    assert deck_of(session.click("deck-undo")) == start


def test_a_question_is_typed_box_by_box(visit):
    session = visit("learn", view="plan").click("deck-add-question")
    assert "two options" in session.text
    for label, text in {"The question": "Q?", "Option A": "a", "Option D": "d", "The reason": "So."}.items():
        box(session, label).set_value(text)
    assert "Mark one option" in session.run().text
    choose(choose(session, "The right one", 3), "Countdown in a room", 30)
    slide = deck_of(session).slides[1]
    assert (slide.choices, slide.right_choice, slide.answer, slide.seconds) == (("a", "d"), "d", "So.", 30)
    assert not session.at.warning


def test_decks_are_named_copied_deleted_and_brought_back(visit):
    session = visit("learn", view="plan")
    box(session, "This deck").set_value("Week 1")
    session.run().click("deck-new-forest").click("deck-new-copy")
    assert session.at.selectbox[0].options == ["2. Random Forest", "2. Random Forest (2)", "Week 1"]
    before = kept(session)
    session.click("deck-delete").click("deck-delete")
    assert len(kept(session)) == 1 and session.at.button(key="deck-delete").disabled
    assert kept(session.click("deck-undo").click("deck-undo")) == before


def test_undo_never_takes_back_another_tabs_work(visit):
    session = visit("learn", view="plan").click("deck-add-text")
    theirs = model.encode(deck_of(session)._replace(title="Theirs"))
    session.at.session_state["visitor"].take({f"-deck:{session.query['own']}": theirs})
    assert session.run().at.button(key="deck-undo").disabled
    assert deck_of(session.click("deck-add-title").click("deck-undo")).title == "Theirs"
    assert session.at.button(key="deck-undo").disabled


def test_a_reload_on_another_page_keeps_the_deck_in_use(visit):
    session = visit("learn", view="plan").click("deck-add-title").click("present")
    reloaded = visit("room")
    reloaded.at.session_state["visitor"].take(session.at.session_state["visitor"].texts)
    assert list(reloaded.go("learn").slides) == list(session.slides) and "own" in reloaded.query


def test_the_projector_never_shows_the_editor(visit):
    session = visit("learn", view="plan")
    session.at.toggle[0].set_value(True)
    assert not session.run().at.text_area and "view" not in session.query


def test_the_editor_opens_the_last_deck_unless_a_lesson_is_named(visit):
    session = visit("learn", view="plan", lesson="forest")
    assert deck_of(
        session.go("learn", via="home", lesson="applied").go("learn", via="home", view="plan")
    ).find("tree-gini")
    assert deck_of(session.go("learn", via="home", view="plan", lesson="logistic")).find("sigmoid")
    assert "own" not in session.go("learn", via="home", view="step").query and len(kept(session)) == 2


def test_a_file_opens_once_and_one_with_a_mistake_changes_nothing(visit):
    session = visit("learn", view="plan")
    before = kept(session)
    assert (
        "Line 4:"
        in upload(session, "Open a deck’s file", VERSION_1.replace("[title]", "[titel]").encode()).text
    )
    assert kept(session) == before
    for _ in range(2):
        assert deck_of(upload(session, "Open a deck’s file", VERSION_1.encode())).title == "Week 3"
    assert len(kept(session)) == 2 and not session.at.error


def test_a_deck_with_a_picture_has_no_link(visit):
    session = visit("learn", view="plan").click("deck-add-text")
    assert "not a whole PNG" in upload(session, "A picture", b"<svg/>").text
    assert deck_of(upload(session, "A picture", png())).pictures
    assert "There is no link" in session.click("export").text and not session.at.code


def test_a_students_link_has_no_notes_and_a_colleagues_has(visit):
    deck = Deck("Week", (model.own("text", heading="Hello", notes="Whisper"), Slide("step", "odds", False)))
    session = visit("learn", view="export", deck=model.encode(deck))
    student = visit("learn", **dict(parse_qsl(urlsplit(session.at.code[0].value).query)))
    assert [entry["heading"] for entry in student.slides.values()] == ["Hello"]
    assert "Whisper" not in repr(kept(student))
    own_link = dict(parse_qsl(urlsplit(session.at.code[0].value).query))
    assert deck_of(session.go("learn", via="home", **own_link)) == deck and len(kept(session)) == 1
    session.go("learn", via="home", view="export")
    assert session.click("print").components[0]["withNotes"] is False
    session.go("learn", via="home", view="export")
    session.at.toggle(key="learn-export_notes-en").set_value(True)
    colleague = visit("learn", **dict(parse_qsl(urlsplit(session.run().at.code[0].value).query)))
    assert deck_of(colleague) == deck and colleague.query["view"] == "plan"


def test_a_full_browser_and_an_address_from_another_one_say_so(visit, monkeypatch):
    assert "another browser" in visit("learn", own="0123abcd").text
    monkeypatch.setattr(library, "MOST_DECKS", 1)
    session = visit("learn", view="plan")
    assert "no room for more" in session.click("deck-new-forest").text and len(kept(session)) == 1
    assert "no room for more" in session.go("learn", via="home", plan=PLAN_1).text


@pytest.mark.parametrize("view", ["step", "plan", "export", "print"])
def test_a_deck_with_nothing_to_show_opens_without_a_player(visit, view):
    assert not visit("learn", view=view, deck=model.encode(Deck("Empty"))).slides


def test_a_released_plan_has_the_same_slides_from_a_link_a_file_and_the_browser(visit):
    by_link = visit("learn", v=1, plan=PLAN_1)
    slides = by_link.slides
    assert slides["own-1"]["shown"].compiled["claim"] == "Mine *and* yours"
    assert "0.7311" in slides["own-1"]["shown"].text and next(iter(slides)) == "own-1"
    had = {
        step
        for lesson, part, step in RELEASED
        if lesson == "logistic" and part not in ("yes_or_no", "sigmoid")
    }
    assert {step for _, _, step in RELEASED} & slides.keys() == had

    saved = links.to_file(
        "learn", {"v": "1", "lang": "en", "lesson": "logistic", "view": "plan", "plan": PLAN_1}
    )
    by_file = upload(visit("learn", view="plan"), "Open a deck’s file", saved.encode())
    in_browser = visit("home")
    in_browser.at.session_state["visitor"].take({"learn-plan": PLAN_1})
    in_browser.go("learn", v=1, view="plan")
    assert deck_of(by_file) == deck_of(in_browser) == deck_of(by_link)
    assert "learn-plan" not in in_browser.at.session_state["visitor"].texts


def test_a_plan_of_two_lessons_is_two_decks(visit):
    scene = OwnScene("one_tree", "<b>$x$</b>", "softmax", {"logits": "3 1"})
    plan = Course.plan.encode(Plan(1, ("softmax", "many_trees"), (scene,)))
    session = visit("learn", lesson="forest", step="own-1", plan=plan)
    own = session.slides["own-1"]["shown"]
    assert "0.8808" in own.text and own.compiled["claim"] == "&lt;b&gt;$x$&lt;/b&gt;"
    had = {step for lesson, part, step in RELEASED if lesson == "forest" and part != "many_trees"}
    assert {step for _, _, step in RELEASED} & session.slides.keys() == had
    assert len(kept(session)) == 2 and session.query["step"] == "own-1"
    skipped = visit("learn", step="softmax", plan=plan)
    assert set(skipped.slides) == {place.step.name for place in outline.places("logistic")}


@pytest.mark.parametrize(
    "saved",
    [
        [2, [], []],
        [1, ["nothing"], []],
        [1, [], [["loss", "Heading", "practice", {}]]],
        [1, [], [["loss", "Heading", "loss", {"z": "99"}]]],
        [1, [], [["loss", 5, "loss", {}]]],
        {"a": 1},
    ],
)
def test_a_damaged_plan_or_deck_is_named(visit, saved):
    text = Course.plan.encode(saved)
    assert "deck, plan" in visit("learn", plan=text, deck=text).at.warning[0].value.replace("\\", "")
