"""What an answer to an exercise counts for. Nothing counts once that exercise's solution has been shown."""

from collections.abc import Mapping, Sequence

from core.practice.questions import Question
from core.practice.topics import TOPICS
from ui.practice import history, marking
from ui.practice.saved_answers import checked, typed
from ui.practice.wording import Wording
from ui.steps import exercises

# These stand among an exercise's checked answers, and are forgotten with them. No question has such a name.
SHOWN, MISSED = "solution", "had_a_miss"


def item(topic: str, number: int) -> str:
    """The name under which an exercise's answers are saved."""
    return f"{topic}-{number}"


def _numbers(items: Sequence[str], topic: str) -> list[int]:
    parts = (name.partition("-") for name in items)
    return [int(number) for name, _, number in parts if name == topic and number.isdecimal()]


def _questions(topic: str, number: int) -> Sequence[Question]:
    return Wording.numbered("en", topic, number).exercise.questions


def verdicts(questions: Sequence[Question], given: Mapping[str, str]) -> list[str]:
    return [marking.mark(question, given.get(question.name, "")).verdict for question in questions]


def share_right(questions: Sequence[Question], given: Mapping[str, str]) -> float:
    return verdicts(questions, given).count("right") / len(questions)


def check(topic: str, number: int) -> bool:
    """Check what stands in the boxes, and say whether all of it is right.

    A blank is no miss. A miss that is then mended counts for the score, but the topic stays due.
    """
    name, questions = item(topic, number), _questions(topic, number)
    given = {question.name: typed[name].get(question.name, "") for question in questions}
    share, missed = share_right(questions, given), "wrong" in verdicts(questions, given)
    if SHOWN not in checked[name] and (share or missed):
        history.note_score(topic, share)
        if missed or (share == 1 and MISSED not in checked[name]):
            history.note_answer(history.TOPIC + topic, not missed)
    checked.keep(name, given | ({MISSED: "1"} if missed else {}))
    return share == 1


def note_solution_shown(topic: str, number: int) -> None:
    if SHOWN not in checked[item(topic, number)]:
        checked.keep(item(topic, number), {SHOWN: "1"})


def take_in_earlier_answers() -> None:
    """Version 0.2 kept answers and no scores."""
    items = checked.items
    for topic in TOPICS:
        if (numbers := _numbers(items, topic)) and history.score(topic).value is None:
            for number in numbers:
                given = checked[item(topic, number)]
                if SHOWN not in given and (share := share_right(_questions(topic, number), given)):
                    history.note_score(topic, share)


def where_to_go_on(topic: str) -> int:
    """The topic's latest exercise if it is unfinished, or else the next that the student has not had."""
    begun = _numbers(typed.items, topic)
    number = begun[-1] if begun else exercises.first(topic)
    while _is_finished(topic, number):
        number = exercises.following(topic, number)
    return number


def _is_finished(topic: str, number: int) -> bool:
    given = checked[item(topic, number)]
    return SHOWN in given or share_right(_questions(topic, number), given) == 1
