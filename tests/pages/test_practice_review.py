import json
from datetime import datetime, timedelta
from urllib.parse import parse_qsl

import pytest

from core.practice.dice import Dice
from core.practice.questions import Choice, Number
from core.practice.topics import TOPICS, exercise
from ui.practice import history
from ui.practice.review import course_progress, formulas, progress_file, questions, sitting
from ui.practice.review.questions import Asked
from ui.practice.settings import Practice
from ui.practice.wording import Wording
from ui.state.settings import pack
from ui.steps import exercises, outline, rules
from ui.words.text import LANGUAGES, templates

NOON = datetime.fromisoformat("2027-01-04T12:00+07:00")


@pytest.fixture
def clock(monkeypatch):
    """`clock(days=3)` is three days after the start."""

    def move(**passed):
        monkeypatch.setattr(history, "now", lambda: NOON + timedelta(**passed))

    move()
    return move


def kept(page):
    return page.at.session_state["visitor"].texts


def holding(page, texts):
    page.at.session_state["visitor"].take(texts)
    return page.run()


def in_hand(page):
    return page.at.session_state["visitor"].get(sitting.CURRENT.setting)


def right(question):
    if isinstance(question, Number):
        return "undefined" if question.right is None else f"{question.right:.4f}"
    return question.right[0] if isinstance(question, Choice) else " ".join(map(str, question.right))


def fill(page, answers):
    for widget in [*page.at.text_input, *page.at.radio]:
        for name in answers.keys() & widget.key.split("-")[3:]:
            widget.set_value(answers[name])
    return page


def press(page, start):
    return page.click(next(button.key for button in page.at.button if button.key.startswith(start)))


def solve(page):
    parts = in_hand(page).question.parts
    return press(fill(page, {part.name: right(part) for part in parts}), "review-check")


def asked_only(visit, *asked, lang="en"):
    slot = sitting.CURRENT.setting
    page = visit("practice", view="review", lang=lang)
    return holding(page, {slot.key: slot.encode(sitting.Sitting(asked, is_open=True))})


def links(page):
    return [(link.proto.page, dict(parse_qsl(link.proto.query_string))) for link in page.at.get("page_link")]


def listed(page):
    return {b.key.split("-")[2]: b.label for b in page.at.button if b.key.startswith("topic-")}


# Exercises and their scores


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topics_first_exercise_and_the_next_ones_are_not_the_courses(slide, topic):
    steps = [p.step.name for p in outline.everything() if p.step.exercise and p.step.exercise[0] == topic]
    shown = [variant["statement"] for name in steps for variant in slide(name).compiled["exercises"]]
    number = Practice().changed({Practice.topic: topic}).seed
    assert shown
    for _ in range(20):
        assert not any(Wording.numbered("en", topic, number).statement in other for other in shown)
        number = exercises.following(topic, number)


@pytest.mark.parametrize(
    ("query", "seed"), [({}, "2"), ({"seed": 1}, "1"), ({"v": 1, "seed": 12}, "12"), ({"v": 1}, "1")]
)
def test_a_link_keeps_its_exercise_and_the_address_names_it(visit, query, seed):
    page = visit("practice", topic="gini", **query)
    assert page.query["seed"] == seed and page.at.number_input[0].value == int(seed)


def test_the_lecturers_views_are_one_press_away(visit):
    page = visit("practice")
    assert page.at.segmented_control(key="practice-view-en").options == ["Exercises", "Review", "Coding labs"]
    assert "Gradebook" in page.click("lecturers").at.segmented_control(key="practice-view-en").options
    assert page.query["view"] == "assign"


def test_a_score_is_the_best_share_before_the_solution_was_shown(visit, clock):
    parent, gain = exercise("gini", 7).questions
    page = fill(visit("practice", topic="gini", seed=7), {"parent": right(parent), "gain": "9"})
    fill(page.click("reveal"), {"gain": right(gain)}).click("check")
    page.go("practice", via="home", view="review")
    assert "50%" in listed(page)["gini"] and "0 of 21" in page.text and "1 question is due" in page.text

    assert page.click("topic-tried-gini").query["seed"] == "8"
    fill(page, {q.name: right(q) for q in exercise("gini", 8).questions}).click("check")
    assert "2. Gini gain ✓" in page.at.selectbox[0].options
    page.go("practice", via="home", view="review")
    assert "100%" in listed(page)["gini"] and "1 of 21" in page.text and "until tomorrow" in page.text


def test_a_miss_that_is_mended_scores_and_stays_due(visit, clock):
    parent, gain = exercise("gini", 7).questions
    page = fill(visit("practice", topic="gini", seed=7), {"parent": right(parent), "gain": "9"})
    fill(page.click("check"), {"gain": right(gain)}).click("check")
    page.go("practice", via="home", view="review")
    assert "100%" in listed(page)["gini"] and "1 question is due" in page.text


def test_answers_of_version_0_2_open_and_count(visit):
    solved = pack({q.name: right(q) for q in exercise("gini", 1).questions})
    half = pack({"loss": right(exercise("loss", 1).questions[0])})
    old = {"practice-topic": "gini", "practice-solution": "1"}
    for shelf in ("-typed", "-checked"):
        old |= {shelf: pack(["gini-1", "loss-1"]), f"{shelf}:gini-1": solved, f"{shelf}:loss-1": half}
    page = holding(visit("home"), old).go("practice")
    assert page.query["seed"] == "2" and "solution" not in page.query
    assert len(page.go("practice", via="home", seed=1).at.success) == 2
    page.go("practice", via="home", view="review")
    assert "100%" in listed(page)["gini"] and "50%" in listed(page)["loss"]
    assert len(page.click("topic-tried-loss").at.success) == 1


def test_an_exercise_in_the_course_counts(visit):
    progress = {"version": 1, "scores": {"exercise-split-again": 1, "exercise-vote": "x"}, "done": []}
    page = holding(visit("practice", view="review"), {"learn-progress": json.dumps(progress)})
    assert [topic for topic, label in listed(page).items() if "%" in label] == ["split"]


# Reviews


def drawn(lessons, met=(), before=(), seed=0):
    return questions.draw(lessons, met, {}, before, NOON, Dice(str(seed)))


@pytest.mark.parametrize("seed", range(5))
def test_a_first_review_mixes_ideas_of_the_main_path_with_fresh_exercises(seed):
    asked = drawn(list(outline.PARTS), seed=seed)
    assert len(asked) == 10 and {questions.lesson_of()[each.card] for each in asked} == {"logistic"}
    assert [questions.ideas()[a.card].step.deeper for a in asked if not a.topic] == [False] * 5
    first = drawn(["applied"], seed=seed)
    again = drawn(["applied"], before=first, seed=seed)
    old, new = ({exercise(a.topic, a.number) for a in review if a.topic} for review in (first, again))
    assert len(new) == 4 and not old & new


def test_what_the_student_has_met_comes_first():
    progress = {"version": 1, "done": {"exercise-odds": True}, "answers": {"full-noise": "none"}}
    asked = drawn(list(outline.PARTS), course_progress.met(json.dumps(progress)))
    assert {"topic:odds", "idea:full-noise"} <= {each.card for each in asked}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_idea_can_be_asked_and_every_miss_has_a_step(lang):
    for card in questions.lesson_of():
        assert Asked(card, 1).clearing({}) and Asked(card, 1).heading(lang)
    for card in questions.ideas():
        idea = questions.idea(card, lang)
        said = " ".join([idea.ask, *idea.options.values(), *idea.why.values()])
        assert idea.choice.right[0] in idea.options and "](#" not in said and "<<" not in said


def test_a_miss_comes_back_at_once_and_the_rest_tomorrow(visit, clock):
    page = visit("home")
    assert all(target != "practice" or not query for target, query in links(page))
    first = in_hand(page.go("practice", view="review").click("review-start")).asked
    for i in range(10):
        press(press(page, "review-give-up") if i < 2 else solve(page), "review-on")
    assert "8 of 10 right" in page.text and {target for target, _ in links(page)} == {"learn"}
    assert "2 questions are due" in page.click("review-close").text

    second = in_hand(page.click("review-start")).asked
    assert {a.card for a in first} & {a.card for a in second} == {a.card for a in first[:2]}
    for hours, due in ((11, 2), (12, 10)):
        clock(hours=hours)
        assert f"Review: {due} questions are due" in [
            a.proto.label for a in page.go("home").at.get("page_link")
        ]


def test_a_named_mistake_links_to_its_step(visit):
    parent, gain = exercise("gini", 7).questions
    slip = f"{dict(gain.mistakes)['not_weighted']:.4f}"
    page = asked_only(visit, Asked("topic:gini", 7), lang="vi")
    press(fill(page, {"parent": right(parent), "gain": slip}), "review-check")
    assert "chưa nhân trọng số" in page.at.warning[0].value and "Lời giải" in page.text
    assert links(page) == [("learn", {"step": "tree-weights", "back": "review"})]


def test_a_missed_idea_is_explained_and_opens_its_step_on_the_answer(visit):
    page = asked_only(visit, Asked("idea:odds", 1))
    assert "Choose an answer" in press(page, "review-check").text
    page.at.radio[0].set_value(outline.find("odds").step.ask.options[0])
    assert "Not this time" in press(page, "review-check").text and "The answer is “4”" in page.text
    assert links(page) == [("learn", {"step": "odds", "back": "review", "reveal": "1"})]


def test_a_blank_or_a_slip_of_the_finger_is_not_marked_and_stays_text(visit):
    page = asked_only(visit, Asked("topic:gini", 7))
    assert "Answer every part" in press(fill(page, {"parent": "0.5"}), "review-check").text
    assert "not a number" in press(fill(page, {"gain": "**a** <b>"}), "review-check").text
    assert not in_hand(page).given and not [
        slot for slot in kept(page) if ":topic:gini" in slot and "card" in slot
    ]
    assert r"\*\*a\*\* \<b\>" in press(page, "review-give-up").text


def test_stopping_shows_the_results_so_far(visit):
    page = solve(asked_only(visit, Asked("topic:vote", 3), Asked("idea:odds", 1)))
    assert "1 of 1 right" in page.click("review-stop").text
    assert "100%" in listed(page.click("review-close"))["vote"]
    assert listed(page.click("review-start").click("review-stop"))


def test_damaged_storage_loses_only_what_is_damaged(visit):
    texts = {
        "review1-card:topic:gini": "9 1",
        "review1-card:topic:vote": "0 1",
        "review1-score:cut": "nan",
        "review1-sitting": pack([[["topic:nothing", 1]], [], 0, True]),
        "review2-card:topic:cut": "of a later format",
        "learn-progress": "{cut sh",
    }
    page = holding(visit("home"), texts).go("practice", view="review")
    assert "1 question is due" in page.text and "damaged" in page.text
    assert kept(page)["review2-card:topic:cut"] == "of a later format"


# The progress file

SECOND = int(NOON.timestamp())
FILE = {  # format 1: never edit this
    "boundary_lab_progress": 1,
    "scores": {"gini": 0.5, "vote": 1},
    "cards": {"topic:gini": f"0 {SECOND - 60}", "idea:odds": f"3 {SECOND - 60}"},
    "course": {
        "version": 1,
        "done": {"line": True},
        "scores": {"exercise-cut": 1},
        "left": {"logistic": "cut"},
    },
}
HERE = {
    "review1-score:gini": "1.0",
    "review1-card:topic:gini": f"1 {SECOND - 30}",
    "review1-card:idea:odds": f"0 {SECOND - 90}",
    "learn-progress": json.dumps(
        {"version": 1, "done": {"odds": True}, "scores": {"exercise-cut": 0.5}, "left": {"logistic": "odds"}}
    ),
}


def upload(page, contents):
    data = contents if isinstance(contents, bytes) else json.dumps(contents).encode()
    page.at.file_uploader[0].set_value((progress_file.NAME, data, "application/json"))
    return page.run()


def test_a_file_is_merged_and_nothing_is_lost(visit, clock):
    page = upload(holding(visit("practice", view="review"), HERE), FILE)
    after = dict(kept(page))
    assert page.at.success and "3 of 21" in page.text
    assert after["review1-card:topic:gini"] == HERE["review1-card:topic:gini"]
    assert after["review1-card:idea:odds"] == FILE["cards"]["idea:odds"]
    course = json.loads(after["learn-progress"])
    assert course["done"] == {"line": True, "odds": True} and course["left"] == {"logistic": "odds"}
    assert kept(upload(page, FILE)) == after


def test_a_bad_file_is_explained_and_changes_nothing(visit):
    page = holding(visit("practice", view="review"), HERE)
    before = dict(kept(page))
    for contents, complaint in [
        (b"", "not a progress file"),
        (b"\x89PNG\xff", "not a progress file"),
        (b"[" * 100_000, "not a progress file"),
        ({"boundary_lab_scene": "loss"}, "not a progress file"),
        (json.dumps(FILE).encode()[:-9], "damaged"),
        (FILE | {"scores": {"gini": 2}}, "damaged"),
        (FILE | {"cards": {"topic:gini": f"1 {10**30}"}}, "damaged"),
        (FILE | {"course": {"version": 1, "scores": {"exercise-cut": "1"}}}, "damaged"),
        (FILE | {"boundary_lab_progress": 2}, "newer"),
        (FILE | {"course": {"version": 2}}, "newer"),
        (FILE | {"more": "x" * 300_000}, "too large"),
    ]:
        assert complaint in upload(page, contents).at.error[0].value
        assert kept(page) == before


# Formula sheets


@pytest.mark.parametrize(
    ("formula", "equations"),
    [
        (r"a = \frac{p}{q} = \frac{<<p:.2g>>}{<<q>>} = <<a>>", [r"a = \frac{p}{q}"]),
        (
            r"\begin{aligned} z &= wx \\ &= <<w>> x \\[0.7em] T &= <<T>> \\ p &= z \end{aligned}",
            ["z = wx", "p = z"],
        ),
        (r"\begin{aligned} L &= a \\ &+ b \end{aligned}", ["L = a + b"]),
        ("<<formula>>", []),
    ],
)
def test_a_formula_loses_its_example(formula, equations):
    assert rules.general(formula) == equations


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("lesson", outline.PARTS)
def test_every_rule_is_on_its_sheet_with_a_formula(lesson, lang):
    found = [rule for part in rules.of_lesson(lesson, lang).values() for rule in part]
    keys = [key.split(".") for folder in outline.PARTS[lesson] for key in templates(folder, lang)]
    assert {rule.step for rule in found} == {key[1] for key in keys if key[0] == "rule"}
    assert found and all(rule.equations for rule in found)
    sheet = formulas.sheet(lesson, lang)
    assert sheet.count('display="block"') == sum(len(rule.equations) for rule in found)
    assert "bad-formula" not in sheet and "&lt;" not in sheet and "\\" not in sheet
