"""The labs' notebooks are run: in this process for the many attempts, and in a real kernel for a few."""

import contextlib
import io
import json
import re

import matplotlib.pyplot as plt
import nbformat
import pytest
from nbclient import NotebookClient

from core.practice.assignment import Assignment
from core.practice.dice import Dice
from core.practice.labs import homework
from core.practice.questions import Mark
from tests.pages.lab_attempts import LOOKALIKES, MISTAKES, OTHER_STYLES
from ui.practice import links
from ui.practice.lab import notebook
from ui.practice.lab.outline import PARTS
from ui.practice.wording import Wording
from ui.steps import outline
from ui.words.text import LANGUAGES, Text, templates

SOLUTION = notebook.CODE["solution"]
LESSON_OF = {blank: lesson for lesson in PARTS for part in PARTS[lesson] for blank in part.blanks}
EN = Text(notebook.FOLDER, "en")


class Session:
    """A notebook whose cells have run in this process, but for its checks and pictures."""

    def __init__(self, lesson, language="en", **options):
        self.cells = [
            "".join(cell["source"])
            for cell in json.loads(notebook.document(lesson, language, **options))["cells"]
            if cell["cell_type"] == "code"
        ]
        self.names = {}
        for cell in self.cells:
            self.run(re.sub(r"^lab\.\w+\(.*", "", cell, flags=re.M))

    def run(self, code):
        """What it prints, on one line."""
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(code, self.names)
        return " ".join(printed.getvalue().split())

    def check(self, blank, body):
        return self.run(f"{SOLUTION[blank].splitlines()[0]}\n    {body}\nlab.check({blank!r})")


@pytest.fixture(autouse=True)
def pictures(monkeypatch):
    """The figures that were shown."""
    shown = []
    plt.switch_backend("agg")
    monkeypatch.setattr(plt, "show", lambda: (shown.append(plt.gcf()), plt.close()))
    return shown


def said(mistake, t=EN):
    return " ".join(t.plain(f"mistake.{mistake}").split())


def edited(blank, old, new):
    """The body of a mistaken function."""
    assert old is None or old in SOLUTION[blank]
    return new if old is None else SOLUTION[blank].split("\n", 1)[1].replace(old, new).strip()


def in_a_kernel(text):
    """What each cell prints, and how many pictures there are. Nothing of ours can be imported."""
    book = nbformat.reads(text, as_version=4)
    nbformat.validate(book)
    book.cells.insert(0, nbformat.v4.new_code_cell("import sys; sys.modules.update(core=None, ui=None)"))
    NotebookClient(book, timeout=300).execute()
    outputs = [output for cell in book.cells for output in cell.get("outputs", ())]
    assert not [o.text for o in outputs if o.get("name") == "stderr" and "font cache" not in o.text]
    printed = "".join(output.get("text", "") for output in outputs)
    return printed, sum("image/png" in output.get("data", ()) for output in outputs)


def test_in_a_kernel_the_solved_loop_gives_the_pages_weights(monkeypatch):
    monkeypatch.delenv("MPLBACKEND", raising=False)
    printed, drawn = in_a_kernel(notebook.document("logistic", "vi", solved=True))
    assert "Code của bạn:  w₁ = 0,9979; w₂ = -0,0408; b = -4,5722" in printed
    assert drawn == 6 and printed.count("✓") == 7 and not {"✗", "○"} & set(printed)


def test_in_a_kernel_blank_homework_runs_to_its_end_and_its_title_stays_text():
    title = '"""\'\n# %%\n!ls $x$ {{ 7 }}'
    task = notebook.Homework(title, "007", homework.draw("lab_applied", Dice("1")))
    printed, drawn = in_a_kernel(notebook.document("applied", "en", homework=task))
    assert printed.count("is not written yet") == 4 and printed.endswith(f"{title} · 007\n") and not drawn


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("lesson", PARTS)
def test_a_blank_lab_says_what_is_left_and_holds_no_solution(lesson, language):
    session, blanks = Session(lesson, language), [b for b in LESSON_OF if LESSON_OF[b] == lesson]
    printed = " ".join(map(session.run, session.cells))
    assert printed.count("○") == len(blanks) + len(PARTS[lesson]) + 1 and not {"✗", "✓"} & set(printed)
    assert printed.endswith(", ".join(blanks) + ".")
    text = "\n".join(session.cells)
    for blank in blanks:
        assert max(SOLUTION[blank].splitlines()[1:], key=len).strip() not in text
        assert not any(
            hint in text
            for hint in Text(notebook.FOLDER, language).plain(f"blank.{blank}.hints").splitlines()
        )


def figures(session, part):
    """The student's numbers and the course's."""
    both = session.run(f"lab.draw({part!r})").split("The course:")
    return [[float(x) for x in re.findall(r"-?\d+\.?\d*", line)] for line in both]


@pytest.mark.parametrize("lesson", PARTS)
def test_a_solved_lab_draws_the_courses_figures(lesson, pictures):
    session = Session(lesson, solved=True)
    assert session.run("lab.progress()").startswith("✓")
    for part in PARTS[lesson]:
        yours, course = figures(session, part.name)
        by_chance = part.name in ("bootstrap", "vote", "models")  # these are percentages
        assert yours and yours == pytest.approx(course, abs=1.5 * by_chance), part.name
        assert outline.find(part.step).lesson == lesson
    assert len(pictures) == len(PARTS[lesson])


@pytest.mark.parametrize("lesson", PARTS)
def test_other_styles_pass_and_draw(lesson, pictures):
    session = Session(lesson)
    session.run(OTHER_STYLES)
    for part in PARTS[lesson]:
        assert [session.run(f"lab.check({b!r})") for b in part.blanks] == [
            f"✓ {b}: right." for b in part.blanks
        ]
    quick = [part.name for part in PARTS[lesson] if part.name not in ("vote", "models")]
    assert all(len(figures(session, name)) == 2 for name in quick) and len(pictures) == len(quick)


@pytest.mark.parametrize(
    ("blank", "body"),
    [
        ("bootstrap", "return [int(rng.random() * n) for _ in range(n)]"),
        ("bootstrap", "return np.random.RandomState(rng.integers(999)).randint(0, n, n)"),
        ("bootstrap", "return np.random.randint(0, n, n)"),
        ("sigmoid", "z = np.clip(z, -500, 500); return 1 / (1 + np.exp(-z))"),
        ("sigmoid", "z = np.clip(z, -500, 500); return np.exp(z) / (1 + np.exp(z))"),
        *(("cross_entropy", f"return -np.log(np.where(y, p, 1 - p) + 1e-{k}).mean()") for k in (5, 15, 300)),
        ("standardise", "s = StandardScaler(); return s.fit_transform(train), s.transform(test)"),
    ],
)
def test_a_blank_is_checked_while_the_others_are_empty(blank, body):
    assert Session(LESSON_OF[blank]).check(blank, body) == f"✓ {blank}: right."


@pytest.mark.parametrize("blank", LESSON_OF)
def test_each_mistake_is_named(blank):
    session = Session(LESSON_OF[blank], solved=True)
    for name, old, new in MISTAKES[blank]:
        printed = session.check(blank, edited(blank, old, new))
        assert printed.startswith(f"✗ {blank}: {said(name)} Input: {blank}("), (name, printed)
        assert "Expected:" in printed and "Got:" in printed


@pytest.mark.parametrize(("blank", "old", "new"), LOOKALIKES)
def test_a_coincidence_is_not_named(blank, old, new):
    assert "returned a wrong result" in Session(LESSON_OF[blank], solved=True).check(
        blank, edited(blank, old, new)
    )


def test_no_mistake_is_left_untried():
    tried = {blank: {name for name, _, _ in MISTAKES[blank]} for blank in MISTAKES}
    for trials in notebook.TRIALS.values():
        for blank, each in trials().items():
            assert {name for trial in each for name in (*dict(trial.mistakes), trial.trap) if name} <= tried[
                blank
            ]
    worded = {key.removeprefix("mistake.") for key in templates(notebook.FOLDER, "en") if "mistake." in key}
    assert worded - set().union(*tried.values()) == {
        "in_bag",
        "whole_table",
        "validation_for_test",
    }  # of homework


def test_the_smallest_failing_input_is_shown_in_the_students_language():
    printed = Session("logistic", "vi").check("cross_entropy", "return -np.log(np.where(y, p, 1 - p)).sum()")
    assert said("loss_summed", Text(notebook.FOLDER, "vi")) in printed
    assert printed.endswith("(p=np.array([0.9, 0.4]), y=np.array([1, 0])) Cần ra: 0.30809 Nhận được: 0.61619")


@pytest.mark.parametrize(
    ("body", "parts"),
    [
        ("return z[5]", ["stopped with an error", "Got: IndexError"]),
        ("return softmax(z)", ["stopped with an error", "RecursionError"]),
        ("print('here', len(z))", ["returned nothing", "It printed: here 2"]),
        ("return [np.exp(z) / np.exp(z).sum()]", ["wrong shape", "Got: [[0.73106, 0.26894]]"]),
        ("return softmax", ["wrong shape", "Got: <function softmax"]),
        ("return 'ab'", ["wrong shape", "Got: 'ab'"]),
        ("return z / 0", ["wrong result", "Got: [inf, inf]", "Warning: divide by zero"]),
        ("z -= z.max(); return np.exp(z) / np.exp(z).sum()", ["changed an array", "z=np.array([2.0, 1.0])"]),
        ("return ...\ndel softmax", ["no function called softmax"]),
        ("return ...\ndef softmax(): pass", ["stopped with an error", "takes 0 positional arguments"]),
    ],
)
def test_a_function_that_misbehaves_gets_a_clear_message(body, parts):
    session = Session("logistic")
    printed = session.check("softmax", body)
    assert all(part in printed for part in parts), printed
    assert "waits for: softmax" in session.run("lab.draw('softmax')")


def test_a_right_result_passes_with_its_warning():
    printed = Session("logistic").check("sigmoid", "return 1 / (1 + np.exp(-z))")
    assert printed.startswith("✓") and "1000.0" in printed and "Warning: overflow" in printed


def test_a_function_waits_only_for_the_blanks_that_it_calls():
    session = Session("logistic")
    assert session.run(SOLUTION["gradient"] + "lab.check('gradient')").endswith("first: sigmoid.")
    alone = "e = y - 1 / (1 + np.exp(-X @ w - b)); return e @ X / len(y), e.mean()"
    assert said("gradient_sign") in session.check("gradient", alone)


def test_an_error_points_to_the_earlier_function_whose_lists_cause_it():
    session = Session("logistic", solved=True)
    session.run(OTHER_STYLES)
    assert "Your gradient returns a list" in session.run(SOLUTION["train"] + "lab.check('train')")
    assert "returns a list" not in session.check("train", "return gradient(X, y, [0], 0)[2]")
    assert "arose inside sigmoid" in session.check("gradient", "return [sigmoid(row @ w + b) for row in X]")


def test_results_are_shown_as_they_are_written():
    session = Session("logistic")
    printed = session.check("precision_recall", "return 0.25, 0.75")
    assert printed.endswith("Expected: (0.5, 1.0) Got: (0.25, 0.75)")
    printed = session.check("cross_entropy", "return -np.log(np.where(y, p, 1 - p)).mean()")
    assert "Expected: a large but finite loss, such as 16.1181 Got: inf" in printed


def test_a_librarys_name_is_no_blank_and_a_skipped_cell_is_asked_for():
    session = Session("applied")
    assert "wrong shape" in session.check("standardise", "return np.split(train, 1)")
    session.run("del nearest")
    assert session.check("cross_validate", "return []").endswith("Run those first.")


def test_a_picture_that_fails_says_so(pictures):
    session = Session("forest", solved=True)
    session.check("gini", "assert len(y) < 10; return 1 - np.sum((np.bincount(y) / len(y)) ** 2)")
    assert "could not be drawn" in session.run("lab.draw('gini')") and not pictures and not plt.get_fignums()


def test_a_students_names_do_not_disturb_the_checks():
    session = Session("logistic", solved=True)
    session.run("same = call = plain = judge = tell = plt = json = Lab = None")
    assert session.run("lab.check('train')") == "✓ train: right."
    assert '"sigmoid", "cross_entropy"' in session.run("lab.check(sigmoid)")


def test_hints_come_one_at_a_time():
    session = Session("forest")
    assert [session.run("lab.hint('gini')").count("Hint") for _ in range(4)] == [1, 2, 3, 3]
    assert session.run("lab.hint('vote')").startswith("Hint 1 of 2")
    assert "with ** 2" in session.run("lab.hint('gini')")


# As homework


def results(session, exercise):
    """The marks of what the marked solution's lines print, to four decimals."""
    session.names |= exercise.given
    printed = session.run(notebook.CODE["homework"][exercise.lesson]).split()
    return [q.mark(f"{float(x):.4f}") for q, x in zip(exercise.questions, printed, strict=True)]


@pytest.mark.parametrize("topic", homework.LABS)
def test_every_right_program_finds_the_same_results(topic):
    exercises = [homework.draw(topic, Dice(str(student))) for student in range(8)]
    first = exercises[0]
    session = Session(first.lesson, solved=True, homework=notebook.Homework("Week 3", "007", first))
    assert all((session.names[name] == value).all() for name, value in first.given.items() if name[0] in "Xy")
    assert {mark for exercise in exercises for mark in results(session, exercise)} == {Mark("right")}
    session.run(OTHER_STYLES)
    assert {mark for exercise in exercises for mark in results(session, exercise)} == {Mark("right")}


@pytest.mark.parametrize(
    ("blank", "name"),
    [
        *(("gradient", name) for name in ("summed", "gradient_sign")),
        *(("train", name) for name in ("added", "no_rate", "summed")),
        *(("cross_entropy", name) for name in ("loss_summed", "negative_loss", "log_ten", "log_two")),
        *(("precision_recall", name) for name in ("swapped", "threshold_ignored")),
        *(("standardise", name) for name in ("test_row_in_scale", "own_scale", "n_minus_one", "one_scale")),
        ("gain", "not_weighted"),
        ("cross_validate", "accuracy_for_error"),
        ("cross_validate", "fold_in_training"),
    ],
)
def test_mistaken_code_gives_results_that_the_gradebook_names(blank, name):
    session = Session(LESSON_OF[blank], solved=True)
    old, new = next(edit for mistake, *edit in MISTAKES[blank] if mistake == name)
    session.check(blank, edited(blank, old, new))
    assert Mark("wrong", name) in results(session, homework.draw(f"lab_{LESSON_OF[blank]}", Dice("1")))


@pytest.mark.parametrize("topic", homework.LABS)
def test_each_mistake_in_homework_has_words_and_a_step(topic):
    for question in homework.draw(topic, Dice("1")).questions:
        for name, _ in (*question.mistakes, *question.also_wrong):
            assert said(name) and links.step(topic, name), name


def test_a_labs_homework_has_its_own_words_for_rounding_and_for_the_validation_error():
    wording = Wording.of_homework("en", "lab_applied", homework.draw("lab_applied", Dice("1")))
    assert "Round nothing in your code" in wording.t.html("tolerance", tolerance=wording.tolerance)
    assert "X_test" in wording.mistake("validation_for_test")[1]


def test_the_gradebook_names_a_trees_results_on_all_the_rows():
    session, exercise = Session("forest", solved=True), homework.draw("lab_forest", Dice("1"))
    results(session, exercise)
    printed = session.run("""
for tree in trees[0], grow(X, y, 1):
    yes = X[:, tree["feature"]] <= tree["threshold"]
    print(gain(y[yes], y[~yes]))
print(np.mean([predict(trees[0], row) for row in X] != y))
""")
    gain, missed, _ = exercise.questions
    marks = [q.mark(x) for q, x in zip((gain, gain, missed), printed.split(), strict=True)]
    assert marks == [Mark("wrong", "whole_table")] * 3


# The page


def offered(page):
    return [button.proto.label for button in page.at.get("download_button")]


def test_the_page_offers_the_chosen_lab_and_sets_it_as_homework(visit):
    page = visit("practice", view="lab", lesson="forest")
    assert offered(page) == ["Download the notebook", "Solved notebook"]
    assert [link.proto.label for link in page.at.get("page_link")][-1] == r"5\. The vote"
    page.click("assign-lab")
    assert [box.key for box in page.at.checkbox if box.value] == ["include-lab_forest"]


def test_a_student_is_not_offered_the_solution_of_their_own_homework(visit):
    task = Assignment.set_by("twelve green herons", "Week 3", {"lab_forest": 1})
    page = visit("practice", view="homework", task=task.token)
    assert offered(page.go("practice", via="home", view="lab", lesson="forest")) == ["Download the notebook"]
    assert "Solved notebook" in offered(page.go("practice", via="home", view="lab", lesson="logistic"))
