import io
import json

import numpy as np
import pytest
from openpyxl import load_workbook

from core.cases import class_board
from core.logistic import train_logistic
from core.tables.spreadsheet import write_xlsx
from ui.course.deck import model
from ui.practice.wording import Wording
from ui.room import keys, results, words
from ui.room.model import limits
from ui.room.model.open_rooms import OpenRooms
from ui.room.settings import OPTIONS, RoomPage
from ui.steps import outline
from ui.words.text import Text

QUESTIONS = [place for place in outline.everything() if place.step.ask]


@pytest.fixture(autouse=True)
def open_rooms(monkeypatch):
    monkeypatch.setattr(keys, "rooms", OpenRooms())


def kept(session):
    """What the visitor's browser holds."""
    return dict(session.at.session_state["visitor"].texts)


def record_of(session):
    return RoomPage.own.decode(kept(session)[RoomPage.own.key])


def reloaded(visit, session, **query):
    again = visit("home")
    again.at.session_state["visitor"].texts.update(kept(session))
    return again.go("room", **query)


def everything_sent(session):
    return "".join(str(element.proto) for element in session.at.main if hasattr(element, "proto"))


def buttons(session):
    return [button.key for button in session.at.button]


def put(session, setting, value):
    session.at.session_state["visitor"].values[setting.key] = value


def ask(lecturer, **chosen):
    lecturer.click("room-ask")
    for name, value in chosen.items():
        put(lecturer, RoomPage.fields[name], value)
    return lecturer.run().click("room-put")


def choose(phone, index):
    radio = phone.run().at.radio[0]
    radio.set_value(keys.rooms.find(phone.query["code"]).activity.question.options[index])
    return phone.run()


def write(phone, text, box=0):
    phone.run().at.text_input[box].set_value(text)
    return phone.run()


@pytest.fixture
def lecturer(visit):
    return visit("room").click("room-open")


@pytest.fixture
def join(visit, lecturer):
    return lambda lang="en": visit("room", lang=lang, code=record_of(lecturer).code)


def test_the_invitation_shows_the_link_and_the_count_and_never_the_secret(lecturer, join):
    record, phone = record_of(lecturer), join()
    assert f"/room?code={record.code}" in lecturer.run().text and "1 has joined" in lecturer.text
    assert record.secret not in lecturer.text + str(lecturer.query) + everything_sent(phone)
    assert set(buttons(phone)) == {"share", "afresh", "room-leave"}


def test_a_wrong_code_gets_a_plain_message_and_a_box_for_the_right_one(visit, lecturer):
    phone = visit("room", code="<b>nope")
    assert "No room has this code" in phone.text
    phone.at.text_input[0].set_value(" ".join(record_of(lecturer).code.lower()))
    assert "You are in room" in phone.click("room-join").text


def test_every_question_of_the_course_can_be_asked_in_both_languages_and_settled(lecturer, join):
    phones = {language: join(language) for language in ("en", "vi")}
    for place in QUESTIONS[:: 1 + len(QUESTIONS) // 4]:  # test_course_steps.py draws them all
        ask(lecturer, step=place.step.name)
        for language, phone in phones.items():
            assert choose(phone, 0).at.title[0].value.replace("\\", "") == place.heading(language)
        assert "100% (2)" in lecturer.click("room-open-next").text and "✓" not in lecturer.text
        assert "The question is closed" in phones["en"].run().text
        assert "✓" in lecturer.click("room-closed-next").text and "You said" in phones["en"].run().text
        lecturer.click("room-done-next")


def test_what_a_phone_is_sent_before_the_reveal_does_not_depend_on_the_answer(lecturer, join):
    phone = join()
    ask(lecturer, step=QUESTIONS[0].step.name)
    room = keys.rooms.find(record_of(lecturer).code)
    choose(phone, 0)
    for stage in ("open", "closed", "revealed"):
        room.move(room.activity.id, stage)
        sent = set()
        for right in room.activity.question.options:
            object.__setattr__(room.activity, "question", room.activity.question._replace(right=right))
            sent.add(phone.run().text + str([radio.proto for radio in phone.at.radio]))
        assert (len(sent) == 1) == (stage != "revealed")


def test_the_commonest_mistake_is_named_and_the_results_download(lecturer, join):
    wording = Wording.numbered("en", "gini", 2)
    part = wording.exercise.questions[0]
    mistake, wrong = part.mistakes[0]
    ask(lecturer, source="exercise", topic="gini", number=2, part=part.name)
    phones = [write(join(), f"{wrong:.3f}"), write(join("vi"), f"{wrong:.2f}".replace(".", ","))]
    assert "This is not a number" in write(join(), "dunno").text
    lecturer.click("room-open-next")
    assert "100% (2)" in lecturer.text and "(0)" not in lecturer.text, "the right answer stands out"
    name = wording.mistake(mistake)[0]
    assert f"2 students: {name}" in lecturer.click("room-closed-next").text
    assert name in phones[0].run().text

    write_again = lecturer.click("room-again")
    write(phones[0], f"{part.right:.4f}")
    assert "round 1, when 2 answered" in write_again.click("room-open-next").text
    book = load_workbook(
        io.BytesIO(write_xlsx(results.sheets(Text("room", "en"), record_of(lecturer).results, 0)))
    )
    assert [row[3:] for row in book["Questions"].values][1:] == [(1, 3, 2, 0), (2, 3, 1, 100)]
    assert (pytest.approx(wrong), 2, 100, "No", name) in [row[4:] for row in book["Answers"].values]


def test_typed_words_stay_text_and_the_answer_is_named_after_the_close(lecturer, join):
    put(lecturer, OPTIONS[0], "=1+1")
    ask(lecturer, source="typed", words="<b>*Which*</b> $x$?")
    assert "at least two" in lecturer.text
    put(lecturer, OPTIONS[3], ":red[b]")
    lecturer.click("room-put")
    phone = choose(join("vi"), 1)
    assert phone.at.title[0].value == r"\<b\>\*Which\*\<\/b\> \$x\$\?"
    assert phone.at.radio[0].options == [r"\=1\+1", r"\:red\[b\]"]
    lecturer.click("room-open-next").click("room-right-1")
    assert "Đúng rồi" in phone.run().text
    book = load_workbook(
        io.BytesIO(write_xlsx(results.sheets(Text("room", "en"), record_of(lecturer).results, 0)))
    )
    assert (book["Answers"]["E2"].value, book["Answers"]["E2"].data_type) == ("=1+1", "s")


def test_a_number_that_reads_two_ways_is_asked_about_and_a_reload_keeps_the_answer(visit, lecturer, join):
    ask(lecturer, source="typed", form="number")
    phone = write(join("vi"), "1.000")
    assert "hai cách" in phone.text and "0 of 1 answered" in lecturer.run().text
    again = reloaded(visit, write(phone, "1000,5"))
    assert again.at.text_input[0].value == "1000.5" and "1 of 1 answered" in lecturer.run().text
    write(again, "7")
    assert phone.run().at.text_input[0].value == "7"
    lecturer.click("room-open-next").at.text_input[0].set_value("7")
    assert "Right" in lecturer.click("room-settle-number").text + again.run().text


def test_after_a_restart_the_room_reopens_with_its_results_and_its_open_question(visit, lecturer, join):
    phone, before = join(), record_of(lecturer)
    ask(lecturer, source="typed", form="yes_no", words="Ready?")
    stale = kept(lecturer)
    choose(phone, 0)
    lecturer.click("room-open-next").click("room-again")
    keys.rooms = OpenRooms()
    assert "not open just now" in phone.run().text

    old_tab = visit("home")
    old_tab.at.session_state["visitor"].texts.update(stale)
    assert "The server restarted" in old_tab.go("room").text
    after = record_of(reloaded(visit, lecturer))
    assert (after.code, after.results) == (before.code, record_of(lecturer).results) and after.results
    assert phone.run().at.radio[0].options == ["Yes", "No"]


def test_closing_ends_it_for_everyone_and_keeps_the_results(visit, lecturer, join):
    phone = join()
    ask(lecturer, source="typed")
    choose(phone, 2)
    lecturer.click("room-withdraw")
    other_tab = reloaded(visit, lecturer)
    lecturer.click("room-close")
    assert "This room has ended" in phone.run().text
    for tab in (lecturer, other_tab.run()):
        assert RoomPage.own.key not in kept(tab)
        assert "1 question" in tab.at.get("download_button")[0].proto.label


def test_a_full_room_says_so(monkeypatch, join):
    monkeypatch.setattr(limits, "MOST_SEATS", 1)
    assert "You are in room" in join().text and "This room is full" in join().text


def test_a_lecturer_can_try_their_own_link_and_come_back(visit, lecturer):
    tab = reloaded(visit, lecturer, code=record_of(lecturer).code)
    assert "what a student sees" in tab.text
    assert "1 has joined" in reloaded(visit, tab).text
    assert "1 has joined" in tab.click("room-controls").text


def test_phones_follow_a_scene_but_not_a_question_or_a_table(lecturer, join):
    phone, room = join(), keys.rooms.find(record_of(lecturer).code)
    assert "room-follow" not in buttons(phone)
    lecturer.go("softmax", temperature=3, projector=1)
    asking = next(place for place in QUESTIONS if place.step.picture)
    lecturer.go("learn", step=asking.step.name)
    assert room.showing == ("softmax", {"v": "1", "temperature": "3"})
    assert phone.run().click("room-follow").query == {
        "v": "1",
        "lang": "en",
        "temperature": "3",
        "from": "room",
    }

    lecturer.go("regression", data="own")
    assert room.showing.query is None
    assert "never sent to phones" in phone.go("room").click("room-follow").text


def test_a_visitor_with_no_room_gets_no_corner(visit, lecturer):
    assert not [key for key in buttons(visit("practice")) if key.startswith("room-")]
    assert "room-ask-this" in buttons(lecturer.go("practice"))


def test_the_board_is_kept_as_the_lecturers_own_scene(lecturer):
    room = keys.rooms.find(record_of(lecturer).code)
    lecturer.click("room-board")
    for n in range(5):
        room.send(str(n), room.activity.id, "0", [1, n])
        room.send(str(n), room.activity.id, "1", [8, n])
    assert "10 of 10" in lecturer.run().text
    assert "from" not in lecturer.click("room-keep").query
    points = lecturer.at.session_state["visitor"].values["canvas-points"]
    assert sorted(points) == [(x, n, label) for label, x in enumerate((1, 8)) for n in range(5)]


def test_the_kept_scene_has_the_boards_line(lecturer):
    room, points = keys.rooms.find(record_of(lecturer).code), [(1, 7, 0), (3, 7, 0), (7, 8, 1), (9, 8, 1)]
    lecturer.click("room-board")
    for n, (x, y, label) in enumerate(points):
        room.send(str(n), room.activity.id, str(label), [x, y])
    query, rows = lecturer.click("room-keep").query, np.array(points)
    line = train_logistic(rows[:, :2], rows[:, 2], float(query["rate"]), int(query["steps"]))
    assert line.scores(class_board.part(points).ends) == pytest.approx([0, 0], abs=1e-9)


@pytest.mark.parametrize("restart", [False, True])
def test_a_question_that_has_left_the_screen_is_ticked_only_once_it_is_revealed(lecturer, join, restart):
    phone = join()
    ask(lecturer, step=QUESTIONS[0].step.name)
    choose(phone, 0)
    lecturer.click("room-withdraw")
    if restart:
        keys.rooms = OpenRooms()
    assert "100% (1)" in lecturer.click("room-results").text and "✓" not in lecturer.text
    assert ("room-closed-back" in buttons(lecturer.click("room-recall"))) != restart
    assert "✓" in lecturer.click("room-closed-next").text and "100% (1)" in lecturer.text
    assert "✓" in lecturer.click("room-done-next").text and "room-recall" in buttons(lecturer)


def test_a_poll_is_marked_later_and_takes_a_percentage(visit, lecturer, join):
    ask(lecturer, source="typed", form="number")
    phone = write(join("vi"), "80,0%")
    assert reloaded(visit, phone).at.text_input[0].value == "80%"
    lecturer.click("room-open-next").click("room-done-next").click("room-results").click("room-recall")
    lecturer.at.text_input[0].set_value("80")
    assert "100% (1)" in lecturer.click("room-settle-number").text and "Đúng rồi" in phone.run().text
    assert record_of(lecturer).results[0].revealed


def test_the_board_and_the_forest_come_back_after_a_restart(visit, lecturer):
    code = record_of(lecturer).code
    room = keys.rooms.find(code)
    lecturer.click("room-forest")
    room.send("a", room.activity.id, "tree", 3)
    lecturer.click("room-done-next").click("room-board")
    room.send("a", room.activity.id, "0", [1, 2])
    room.send("a", room.activity.id, "1", [8, 2])
    lecturer.run()
    keys.rooms = OpenRooms()
    assert "2 of 2" in reloaded(visit, lecturer).text
    assert keys.rooms.find(code).collections() == room.collections()


def test_leaving_lowers_the_count(visit, lecturer, join):
    phones = [join(), join(), join()]
    phones[0].click("room-leave")
    phones[1].go("room", via="home", code=record_of(visit("room").click("room-open")).code)
    assert "1 has joined" in lecturer.run().text


def test_start_afresh_names_the_room_and_closes_it(lecturer, join):
    phone = join()
    assert f"Your room {record_of(lecturer).code} is open" in lecturer.go("loss").text
    lecturer.click("afresh")
    assert "This room has ended" in phone.run().text


def test_a_record_with_an_unknown_mistake_and_a_broken_result_is_repaired(visit, lecturer, join):
    for _ in range(2):
        ask(lecturer, source="exercise", topic="gini")
        write(join(), "7")
        lecturer.click("room-open-next").click("room-closed-next").click("room-done-next")
    saved = json.loads(json.dumps(record_of(lecturer)))
    saved[4][0][5][0][0][4], saved[4][1][5] = "no_such_mistake", []
    lecturer.at.session_state["visitor"].texts[RoomPage.own.key] = RoomPage.own.encode(saved)
    keys.rooms = OpenRooms()
    again = reloaded(visit, lecturer)
    assert "dismiss-damage" in buttons(again) and "100% (1)" in again.click("room-results").text
    assert len(record_of(again).results) == 1


@pytest.mark.parametrize("language", ["en", "vi"])
def test_the_workbook_shows_no_latex(lecturer, language, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ROUNDS", len(QUESTIONS))
    room = keys.rooms.find(record_of(lecturer).code)
    for place in QUESTIONS:
        room.ask(words.of_slide(model.Slide("step", place.step.name)))
        room.move(room.activity.id, "closed")
    sheets = results.sheets(Text("room", language), room.results, 0)
    cells = {cell for rows in sheets.values() for row in rows for cell in row if isinstance(cell, str)}
    assert len(cells) > len(QUESTIONS) and not [cell for cell in cells if set(cell) & set("\\${}^_")]


def from_a_deck(lecturer, slide):
    deck = model.encode(model.Deck("Week", (slide,)))
    lecturer.go("learn", deck=deck, step=slide.name).run().click("room-ask-this")
    return lecturer.go("room")


def test_a_prepared_question_keeps_its_answer_until_the_reveal_and_through_a_restart(visit, lecturer, join):
    options, phone = ("=1+1", "$x$ ![p](https://example.org/p.png)"), join("vi")
    slide = model.own(
        "question", words="Which **one**?", options=options, right=1, answer="Because.", seconds=60
    )
    from_a_deck(lecturer, slide)
    sent = everything_sent(choose(phone, 0))
    assert "Which **one**" in phone.text and "60 giây" in phone.text
    assert "Because" not in sent and "example.org" not in sent
    assert "room-right-0" not in buttons(lecturer.click("room-open-next"))
    assert "Because" in lecturer.click("room-closed-next").text and "Because" in phone.run().text
    (result,) = record_of(lecturer).results
    assert result.question == words.of_slide(slide) and result.revealed
    rows = results.sheets(Text("room", "en"), [result], 0)["Answers"][1:]
    assert [(row[1], row[4], row[5], row[7]) for row in rows] == [
        ("Which one?", "=1+1", 1, "No"),
        ("Which one?", "x !p", 0, "Yes"),
    ]


def test_a_reworded_step_is_asked_under_the_lecturers_headings(lecturer, join):
    phone = join()
    from_a_deck(lecturer, model.Slide("step", "bias", heading="Which way", answer="It goes left"))
    assert choose(phone, 0).at.title[0].value == "Which way"
    assert lecturer.click("room-open-next").click("room-closed-next").at.title[0].value == "It goes left"
