"""A closed question's answers as bars, beside those of the round before."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import streamlit as st

from core.cases import tallies
from core.cases.tallies import Bar
from core.practice.questions import Choice
from core.practice.questions import Question as Part
from ui.draw.markup import macro
from ui.room import words
from ui.room.model.questions import Result, parts
from ui.room.model.room import Activity, Room
from ui.room.words import Worded
from ui.words.text import Text

PIECES = "room/pieces.html.jinja"
MOST_ROWS = 4  # for each part of an exercise that has several, which share one screen
MOST_MISTAKES = 3

Pair = tuple[Bar, int]  # with how many gave that answer in the round before


class Row(NamedTuple):
    label: str
    share: float
    figure: str
    before: tuple[float, str] | None
    look: str  # a class


def show(t: Text, result: Result, earlier: Sequence[Result], revealed: bool) -> None:
    """Until it is `revealed`, nothing tells the right answer from the others."""
    worded, every = words.worded(result.question, t.language), parts(result.question)
    before = earlier[-1].bars if earlier else [None] * len(every)
    groups = []
    for part, now, then in zip(every, result.bars, before, strict=True):
        shown = _side_by_side(now, then)
        if not isinstance(part, Choice):
            shown = _folded(shown, MOST_ROWS if len(every) > 1 else len(shown), revealed)
        groups.append((worded.ask(part), [_row(worded, part, *pair, now, then, revealed) for pair in shown]))
    if worded.why:  # the course's options may hold formulas, which only Markdown draws
        for i, (bar, row) in enumerate(zip(result.bars[0], groups[0][1], strict=True)):
            with st.container(key=f"room-option-{i}", gap=None):
                st.markdown(("✓ " if row.look == "right" else "") + worded.options[bar.answer])
                st.html(macro(PIECES, "bar")(row))
    else:
        st.html(macro(PIECES, "parts")(groups))
    _legend(t, earlier)


def countdown(t: Text, room: Room, activity: Activity, ticks: bool) -> None:
    """A bar that runs down by itself. Only a screen that is drawn each second `ticks`."""
    if activity.question and (left := room.seconds_left(activity)) is not None:
        whole = activity.question.seconds
        said = t.plain("question.left", n=math.ceil(left)) if ticks else t.plain("question.within", n=whole)
        st.html(macro(PIECES, "countdown")(said, left, left / whole))


def share_right(t: Text, result: Result, earlier: Sequence[Result]) -> None:
    """One bar for each part of an exercise."""
    worded, rows = words.worded(result.question, t.language), []
    for i, part in enumerate(parts(result.question)):
        now, *then = (tallies.share_right(one.bars[i]) or 0 for one in (result, *earlier[-1:]))
        before = (then[0], t.number(then[0], ".0%")) if then else None
        rows.append(Row(worded.ask(part), now, t.number(now, ".0%"), before, "part"))
    st.html(macro(PIECES, "parts")([(t.plain("result.share_right"), rows)]))
    _legend(t, earlier)


def mistakes(t: Text, result: Result) -> None:
    exercise = words.worded(result.question, t.language).exercise
    if exercise and (commonest := tallies.commonest_mistakes(result.bars)[:MOST_MISTAKES]):
        entries = [(t.plain("result.students", n=n), *exercise.mistake(name)) for name, n in commonest]
        st.html(macro(PIECES, "mistakes")(t.plain("result.mistakes"), entries))


def _legend(t: Text, earlier: Sequence[Result]) -> None:
    if earlier:
        st.caption(t("result.compared", n=len(earlier), people=earlier[-1].answered))


def _side_by_side(now: Sequence[Bar], then: Sequence[Bar] | None) -> list[Pair]:
    """Each bar of either round."""
    earlier = {bar[:2]: bar.people for bar in then or ()}
    gone = [bar._replace(people=0) for bar in then or () if bar[:2] not in {bar[:2] for bar in now}]
    return [(bar, earlier.get(bar[:2], 0)) for bar in (*now, *gone)]


def _folded(pairs: list[Pair], most: int, revealed: bool) -> list[Pair]:
    """Rare answers share a bar. A right one that nobody gave would stand out, so it waits for the reveal."""
    pairs = [(bar, had) for bar, had in pairs if revealed or bar.people or had or not bar.right]
    named = [pair for pair in pairs if pair[0].kind != "other"]
    if len(pairs) > most:
        kept = sorted(named, key=lambda pair: (not (revealed and pair[0].right), -pair[0].people))[: most - 1]
        named = [pair for pair in named if pair in kept]
    rest = [pair for pair in pairs if pair not in named]
    other = Bar("other", None, sum(bar.people for bar, _ in rest)), sum(had for _, had in rest)
    return named + [other] * bool(rest)


def _row(
    worded: Worded,
    part: Part,
    bar: Bar,
    had: int,
    now: Sequence[Bar],
    then: Sequence[Bar] | None,
    revealed: bool,
) -> Row:
    t = worded.t

    def figure(people: int, among: Sequence[Bar]) -> tuple[float, str]:
        share = people / max(1, tallies.people_in(among))
        return share, t.plain("result.figure", share=share, people=people)

    look = "" if not revealed else "right" if bar.right else "wrong"
    return Row(worded.bar(part, bar), *figure(bar.people, now), figure(had, then) if then else None, look)
