"""A question on a phone. Until the reveal, nothing that is drawn here depends on the right answer."""

from functools import partial
from typing import Any

import streamlit as st

from core.cases.tallies import read_estimate, readings
from core.engine.number_parsing import AmbiguousNumber, result_of
from core.practice.questions import Choice, Number, judge
from core.practice.questions import Question as Part
from ui.host.session import mine, stand_in
from ui.kit import widgets
from ui.practice import boxes, marking
from ui.room import bars, keys, words
from ui.room.model.limits import LARGEST_NUMBER
from ui.room.model.questions import parts
from ui.room.model.room import WITHDRAWN, Activity, Entry, Room
from ui.room.words import Worded
from ui.state.settings import Setting
from ui.words.text import Rendered, Text, literal

# By activity and part. The room gets only numbers.
_typed = mine(Setting[dict[str, str]]({}, name="room_typed"))


def show(t: Text, room: Room, activity: Activity, seat: str) -> None:
    assert activity.question
    worded, every = words.worded(activity.question, t.language), parts(activity.question)
    st.title(worded.title(), anchor=False)
    bars.countdown(t, room, activity, ticks=False)
    if worded.body:
        st.markdown(worded.body)
    if worded.statement:
        st.html(worded.statement)

    def send(part: Part, answer: Any) -> None:
        with keys.refusals():
            room.send(seat, activity.id, part.name, answer)

    if activity.stage != "open":
        _afterwards(t, activity, worded, activity.entries.get(seat, {}))
        return
    complaints = []
    for part in every:
        saved = activity.entries.get(seat, {}).get(part.name, WITHDRAWN)
        name = f"{activity.id}-{part.name}"
        if isinstance(part, Choice):
            _options(worded, part, name, saved, partial(send, part))
        elif complaint := _box(worded, part, name, saved, partial(send, part)):
            complaints.append(f"{literal(worded.ask(part))} **{complaint}**")
    done = len(activity.entries.get(seat, {}))
    if complaints:  # below all the boxes, so that none moves while it is typed in
        st.warning("\n\n".join(complaints))
    elif done == len(every):
        st.success(t("seat.saved"))
    elif done:
        st.info(t("seat.partly_saved", done=done, parts=len(every)))
    else:
        st.caption(t("seat.tap" if isinstance(every[0], Choice) and len(every) == 1 else "seat.type"))


def _options(worded: Worded, part: Choice, name: str, saved: Any, send: partial[None]) -> None:
    state, key = st.session_state, f"room-options-{name}-{worded.t.language}"
    chosen = None if saved is WITHDRAWN else saved
    first = part.options.index(chosen) if chosen and key not in state else None
    if key in state and state[key] != chosen:  # changed in another tab, or refused
        state[key] = chosen
    given = st.radio(
        literal(worded.ask(part)) or worded.t("seat.your_answer"),
        part.options,
        first,
        partial(worded.answer, part),
        key=key,
        on_change=lambda: send(state[key]),
        label_visibility="visible" if worded.exercise else "collapsed",
        width="stretch",
    )
    if given and given != chosen:  # tapped while the connection was dying: a new session runs no callback
        send(given)


def _box(worded: Worded, part: Part, name: str, saved: Any, send: partial[None]) -> str:
    """Returns any complaint about what is in it."""
    t = worded.t

    def take(text: str) -> None:
        _typed.set(_typed.value | {name: text})
        send(_read(worded, part, text)[0])

    text = _typed.value.get(name, "")
    answer, complaint = _read(worded, part, text)
    if answer != saved:  # after a reload, from another tab, or refused
        text, complaint = "" if saved is WITHDRAWN else _written(worded, part, saved), ""
    label = literal(worded.ask(part)) or t("seat.your_number")
    widgets.text(
        stand_in(f"box-{name}", text, take), label, max_chars=boxes.LONGEST, autocomplete="off", live="500ms"
    )
    return complaint


def _written(worded: Worded, part: Part, answer: Any) -> str:
    """So that `_read` gives it back."""
    if isinstance(answer, str):
        return _written(worded, part, readings(answer)[-1]) + "%"
    if isinstance(part, Number):
        digits = worded.t.number(answer, ".12f")
        return digits if answer is None else digits.rstrip("0").rstrip(".,")
    return ", ".join(map(str, sorted(answer)))


def _read(worded: Worded, part: Part, text: str) -> tuple[Any, str]:
    """The answer in a box, or none and why."""
    t = worded.t
    if not text.strip():
        return WITHDRAWN, ""
    try:
        if worded.exercise:
            answer = marking.read(part, text)
        else:
            answer = read_estimate(result_of(text), "," if t.language == "vi" else ".")
    except AmbiguousNumber as doubt:
        return WITHDRAWN, t("seat.ambiguous", number=doubt.token)
    except ValueError:
        return WITHDRAWN, Text("practice", t.language)(
            "mark.no_number" if isinstance(part, Number) else "mark.no_rows"
        )
    if isinstance(answer, float | str) and abs(readings(answer)[-1]) > LARGEST_NUMBER:
        return WITHDRAWN, t("seat.too_large")
    return answer, ""


def _afterwards(t: Text, activity: Activity, worded: Worded, entry: Entry) -> None:
    assert activity.question
    if activity.stage == "closed":
        given = [worded.answer(p, entry[p.name]) for p in parts(activity.question) if p.name in entry]
        st.info(t("seat.closed", said=Rendered("; ".join(given))) if given else t("seat.closed_without"))
        return
    for part in parts(activity.question):
        mark = judge(part, entry[part.name]) if part.name in entry else None
        right = Rendered(worded.answer(part, part.accepted[0]))
        said = Rendered(worded.answer(part, entry[part.name])) if mark else right
        why = worded.why.get(str(entry.get(part.name, part.accepted[0])), "")
        if mark and mark.mistake:
            why = marking.feedback(t.language, part, mark)
        verdict = t(
            f"seat.{mark.verdict if mark else 'unanswered'}", said=said, right=right, why=Rendered(why)
        )
        shown = st.success if mark and mark.verdict == "right" else st.info
        shown(f"{literal(worded.ask(part))}\n\n{verdict}")
