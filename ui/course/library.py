"""The decks that this browser keeps, the one in use, and the way back from each change."""

import secrets
import zlib
from collections import Counter
from typing import NamedTuple

from ui.course.deck import advice, file, model, plans
from ui.course.deck.limits import Refusal
from ui.course.deck.model import Deck, Slide
from ui.course.deck.slides import title_of
from ui.course.settings import Course
from ui.host.session import LANGUAGE, PROJECTOR, Control, Scene, mine, visitor
from ui.kit import keeping
from ui.state.settings import Setting, remembered
from ui.steps import outline
from ui.words.text import Text

MOST_DECKS = 50
ROOM = 1_000_000  # characters for all of them, packed: a third of what a browser may hand to a session
MOST_UNDONE = 200

course = Scene(Course)
_last = mine(remembered("", str, "last_deck"))


class Change(NamedTuple):
    name: str  # of a deck
    before: Deck | None
    after: Deck | None
    step: str  # the slide that was in hand
    box: str = ""  # what was typed in: a run of typing is undone at once


_past, _future = (mine(Setting[tuple[Change, ...]]((), name=f"deck_{way}")) for way in ("past", "future"))


def kept(name: str) -> Control[Deck | None]:
    """Each deck is a setting of its own, so two tabs do not save over each other's."""
    return mine(Course.deck.but(kept="browser", page="", name=f"deck:{name}"))


def _texts() -> dict[str, str]:
    return visitor().texts_under(kept("").setting)


def decks() -> dict[str, Deck]:
    """By their names, in the order of their titles."""
    found = {name: deck for name in _texts() if (deck := kept(name).value)}
    return dict(sorted(found.items(), key=lambda pair: pair[1].title.casefold()))


def labels(language: str) -> dict[str, str]:
    """For a menu, in which no two may be alike."""
    found, seen = {}, Counter[str]()
    for name, deck in decks().items():
        seen[title := title_of(deck, language)] += 1
        found[name] = title if seen[title] == 1 else f"{title} ({seen[title]})"
    return found


def in_use() -> Deck | None:
    return kept(course.now.own).value if course.now.own else None


def checksum() -> int:
    """Of the deck in use, as it is stored. It is the same in every window."""
    return zlib.crc32(_texts().get(course.now.own, "").encode())


def latest() -> str:
    """The name of the deck in use, or else of the one that was edited last, or of any. It may be empty."""
    return next((name for name in (course.now.own, _last.value, *_texts()) if kept(name).value), "")


def slides() -> list[Slide]:
    """Those that the player has: a deck's, or all of a lesson's."""
    deck = in_use()
    return advice.played(deck) if deck else list(model.steps(outline.places(course.now.lesson_name)))


def of_lesson(lesson: str) -> Deck:
    return Deck(Text("course", LANGUAGE.value).plain(f"lesson.{lesson}"), model.steps(outline.places(lesson)))


def edit(name: str, step: str = "") -> None:
    """Turn the editor to this deck, with this slide in hand."""
    course.change(own=name, step=step, view="plan")
    note_use(name)


def present() -> None:
    """From the editor, its deck from the first slide. Otherwise, whatever the player had."""
    if course.now.view in ("plan", "export") and (played := slides()):
        course.change(own=course.now.own, step=played[0].name, view="step")
    PROJECTOR.set(True)


def note_use(name: str) -> None:
    _last.set(name)


def keep(name: str, deck: Deck | None, box: str = "") -> None:
    """Put this in the place of that deck, so that it can be undone. Raises Refusal."""
    if deck == (before := kept(name).value):
        return
    if deck:
        _check_room(name, model.encode(model.checked(deck)))
    past, change = _past.value[1 - MOST_UNDONE :], Change(name, before, deck, course.now.step, box)
    if box and can_undo() and (past[-1].name, past[-1].box) == (name, box) and not _future.value:
        past, change = past[:-1], past[-1]._replace(after=deck)
    _past.set((*past, change))
    _future.forget()
    kept(name).set(deck)


def _check_room(name: str, text: str) -> None:
    """A deck that is kept already can always shrink."""
    texts = _texts()
    growth = len(text) - len(texts.get(name, ""))
    is_too_large = growth > 0 and sum(map(len, texts.values())) + growth > ROOM
    if is_too_large or (name not in texts and len(texts) >= MOST_DECKS):
        raise Refusal("many_decks")


def first(lesson: str) -> str:
    """Keep a lesson's main path for the editor to open with. It is no change of the lecturer's to undo."""
    history = _past.value, _future.value
    name = add(of_lesson(lesson))
    _past.set(history[0])
    _future.set(history[1])
    return name


def add(deck: Deck) -> str:
    """Returns its name. Raises Refusal."""
    keep(name := secrets.token_hex(4), deck)
    return name


def receive(deck: Deck, to_read: bool = False) -> str:
    """As `add`, for a deck from a link or a file. One that is here already is not kept twice.

    Nor is a lecturer who tries their students' link given a copy that lacks their notes.
    """

    def text(one: Deck) -> tuple[str, list[str]]:
        return file.write(one, {}), [slide.picture for slide in one.slides]

    for name, other in decks().items():
        if other.title == deck.title and text(deck) in map(text, [other, *[other.for_students()] * to_read]):
            return name
    return add(deck)


def _can_turn(changes: tuple[Change, ...]) -> bool:
    """Not once another tab has changed that deck, whose work would be lost."""
    return bool(changes) and kept(changes[-1].name).value == changes[-1].after


def can_undo() -> bool:
    return _can_turn(_past.value)


def can_redo() -> bool:
    return _can_turn(_future.value)


def undo() -> None:
    _turn(_past, _future)


def redo() -> None:
    _turn(_future, _past)


def _turn(source: Control[tuple[Change, ...]], target: Control[tuple[Change, ...]]) -> None:
    keeping.catch_up(course)
    if _can_turn(source.value):
        *earlier, (name, before, after, step, _) = source.value
        source.set(tuple(earlier))
        target.set((*target.value, Change(name, after, before, course.now.step)))
        kept(name).set(before)
        edit(name if before else latest(), step)


def take_in() -> None:
    """Keep the deck or the plan that a link, a file or an earlier release has brought. Raises Refusal.

    If it is for the lesson on show, it comes into use, unless it lacks the step that the link names.
    """
    s = course.now
    if not s.deck and s.plan == Course.plan.default:
        return
    names = {lesson: receive(deck) for lesson, deck in plans.decks(s.plan, LANGUAGE.value).items()}
    name = receive(s.deck, to_read=s.view == "step") if s.deck else names.get(s.lesson_name, "")
    deck = kept(name).value
    elsewhere = deck and outline.find(s.step) and s.step not in [one.name for one in advice.played(deck)]
    own = "" if elsewhere and s.view == "step" else name
    course.update(lambda now: now.but(deck=None, plan=Course.plan.default, own=own))
    if name and not s.deck:
        note_use(name)
