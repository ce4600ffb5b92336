"""A room's closed questions: one at a time on the screen, and all of them in a spreadsheet."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from functools import partial

import streamlit as st

from core.cases import tallies
from core.tables.spreadsheet import XLSX_TYPE, Cell, write_xlsx
from ui.host.session import mine
from ui.kit import widgets
from ui.room import bars, words
from ui.room.model.questions import Result, parts, rounds_before, to_show
from ui.room.model.room import Room
from ui.room.settings import RoomPage
from ui.words.text import Text

Sheets = dict[str, list[list[Cell]]]
ROUNDS = ("number", "time", "question", "round", "seats", "answered", "share_right")
ANSWERS = ("number", "question", "round", "part", "answer", "students", "share", "verdict", "mistake")


def show(t: Text, room: Room) -> None:
    results = to_show(room.results)
    st.title(t("result.title"), anchor=False)
    if not results:
        st.markdown(t("result.none"))
        return
    by_id = {result.id: result for result in reversed(results)}

    def name(result_id: str) -> str:
        result = by_id[result_id]
        return f"{results.index(result) + 1}. {words.title(result.question, t.language)}"

    with st.container(horizontal=True, vertical_alignment="bottom"):
        result = by_id[widgets.menu(mine(RoomPage.looked_at), t("result.which"), name, list(by_id))]
        st.button(t("result.recall"), key="room-recall", on_click=room.recall, args=(result.id,))
        download(t, t("result.download"), room.code, room.results)
    with st.container(key="room-review"):
        st.caption(t("result.answered", n=result.answered, seats=result.seats))
        bars.show(t, result, rounds_before(result, results), result.revealed)
        if result.revealed:
            bars.mistakes(t, result)


def download(t: Text, label: str, code: str, results: Sequence[Result]) -> None:
    file = partial(write_xlsx, sheets(t, results, st.context.timezone_offset or 0))
    st.download_button(
        label, file, f"room-{code}.xlsx", XLSX_TYPE, f"room-download-{code}", on_click="ignore"
    )


def day(t: Text, seconds: float) -> str:
    return _local(seconds, st.context.timezone_offset or 0).strftime(t.plain("result.day"))


def _local(seconds: float, minutes_behind: int) -> datetime:
    return datetime.fromtimestamp(int(seconds), UTC) - timedelta(minutes=minutes_behind)


def sheets(t: Text, results: Sequence[Result], minutes_behind: int) -> Sheets:
    """A row for each round, and a row for each answer in it. Times are the lecturer's."""
    rounds: list[list[Cell]] = [[t.plain(f"sheet.{column}") for column in ROUNDS]]
    answers: list[list[Cell]] = [[t.plain(f"sheet.{column}") for column in ANSWERS]]
    for number, result in enumerate(to_show(results), 1):
        worded = words.worded(result.question, t.language)
        asked = words.in_full(result.question, t.language)
        turn = len(rounds_before(result, results)) + 1
        right = tallies.share_right([bar for part in result.bars for bar in part])
        time = _local(result.asked, minutes_behind)
        rounds.append([number, time, asked, turn, result.seats, result.answered, _percent(right)])
        for part, counted in zip(parts(result.question), result.bars, strict=True):
            for bar in counted:
                answer = bar.answer if isinstance(bar.answer, float) else worded.bar(part, bar)
                share = bar.people / tallies.people_in(counted) if bar.people else 0
                verdict = t.plain("yes" if bar.right else "no") if result.question.has_answer else ""
                mistake = worded.exercise.mistake(bar.mistake)[0] if worded.exercise and bar.mistake else ""
                answers.append(
                    [
                        number,
                        asked,
                        turn,
                        worded.ask(part),
                        answer,
                        bar.people,
                        _percent(share),
                        verdict,
                        mistake,
                    ]
                )
    return {t.plain("sheet.rounds"): rounds, t.plain("sheet.answers"): answers}


def _percent(share: float | None) -> float | None:
    return None if share is None else round(100 * share, 1)
