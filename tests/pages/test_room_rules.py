"""The room's logic, which needs no page."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from core.practice.questions import Choice, Number
from core.practice.topics import TOPICS
from ui.room.model import codes, limits, record
from ui.room.model.limits import Refusal
from ui.room.model.open_rooms import OpenRooms
from ui.room.model.questions import Question, parts, rounds_before
from ui.room.model.room import WITHDRAWN, dealt
from ui.room.settings import RoomPage

ABC = Question("choice", "Which?", ("a", "b", "c"))
GUESS = Question("number", "How many?")
real_code_of = codes.code_of


class Clock:
    now = 1e9

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def open_rooms(clock, monkeypatch):
    monkeypatch.setattr(
        codes, "code_of", lambda secret: secret[:6].upper()
    )  # the real one is slow on purpose
    return OpenRooms(clock=clock)


@pytest.fixture
def room(open_rooms):
    return open_rooms.open("secret")


def refused(why):
    return pytest.raises(Refusal, match=why)


def counts(room):
    room.move(room.activity.id, "closed")
    return {bar.answer: bar.people for bar in room.results[-1].bars[0]}


def test_the_rules_need_no_streamlit():
    check = "import sys, ui.room.model.open_rooms, ui.room.model.record; sys.exit('streamlit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_a_code_is_easy_to_copy_and_always_follows_from_its_secret():
    assert not set(codes.ALPHABET) & set("0O1IL2Z5S6G8BQDUAEYW")
    assert real_code_of("0123456789abcdef0123456789abcdef") == "KXMRXK"  # format 1: never edit this
    assert codes.tidy(" cfh-347\n") == "CFH347"


def test_a_code_opens_no_controls_before_or_after_a_restart():
    secret = codes.new_secret()
    first = OpenRooms().open(secret)
    restarted = OpenRooms()
    assert restarted.attend(first.code) is None
    assert restarted.open(first.code, first.opened).code != first.code
    assert restarted.open(secret, first.opened).code == first.code


def test_a_code_in_use_is_never_handed_to_another_secret(open_rooms, room):
    with refused("code_taken"):
        open_rooms.open("secret of another")
    assert open_rooms.open("secret") is room


def test_a_seat_has_one_answer_which_it_can_change_until_the_close(room):
    room.ask(ABC)
    asked = room.activity.id
    for seat, option in [
        ("ann", "a"),
        ("bo", "a"),
        ("ann", "b"),
        ("ann", "b"),
        ("cy", "c"),
        ("cy", WITHDRAWN),
    ]:
        room.send(seat, asked, "answer", option)
    assert counts(room) == {"a": 1, "b": 1, "c": 0}
    with refused("too_late"):
        room.send("bo", asked, "answer", "b")
    room.move(asked, "open")
    room.send("bo", asked, "answer", "b")
    assert counts(room) == {"a": 0, "b": 2, "c": 0} and len(room.results) == 1


def test_a_late_answer_does_not_count_for_the_next_round(room, clock):
    room.ask(ABC)
    first = room.activity.id
    room.send("ann", first, "answer", "a")
    clock.now += 60
    room.ask(ABC)
    with refused("too_late"):
        room.send("bo", first, "answer", "a")
    room.move(first, "revealed")
    assert room.activity.stage == "open" and counts(room) == {"a": 0, "b": 0, "c": 0}
    assert [result.answered for result in rounds_before(room.results[1], room.results)] == [1]


def test_naming_the_right_answer_marks_every_round(room, clock):
    for number in (0.33, 0.5):
        clock.now += 60
        room.ask(GUESS)
        room.send("ann", room.activity.id, "answer", number)
        counts(room)
    room.settle(room.activity.id, 1 / 3)
    assert [sum(bar.people for bar in result.bars[0] if bar.right) for result in room.results] == [1, 0]
    assert room.activity.stage == "revealed"


def test_rooms_never_mix(open_rooms, room):
    other = open_rooms.open("another")
    room.ask(ABC), other.ask(ABC)
    room.send("ann", room.activity.id, "answer", "a")
    with refused("too_late"):
        other.send("ann", room.activity.id, "answer", "a")
    assert (other.joined, sum(counts(other).values()), sum(counts(room).values())) == (0, 0, 1)


@pytest.mark.parametrize(
    ("start", "part", "value"),
    [
        (ABC, "answer", "hello"),
        (ABC, "other", "a"),
        *((GUESS, "answer", value) for value in ("3", None, float("nan"), float("inf"), 1e300, [1.0])),
        *(("board", "0", value) for value in ([1, 11], [1], "ab", ["1", "2"], [float("nan"), 1], None)),
        ("board", "2", [1, 1]),
        *(("forest", "tree", value) for value in (-1, 999, "0", 0.5, None)),
    ],
)
def test_only_choices_numbers_and_points_are_taken(room, start, part, value):
    (room.begin if isinstance(start, str) else room.ask)(start)
    with refused("no_answer"):
        room.send("ann", room.activity.id, part, value)
    assert room.entries(room.activity) == []


def test_threads_lose_no_answer_and_count_none_twice(room):
    room.ask(ABC)

    def student(n):
        for option in ("c", "abc"[n % 3]):
            room.send(f"seat {n}", room.activity.id, "answer", option)

    with ThreadPoolExecutor(16) as pool:
        list(pool.map(student, [*range(300), *range(300)]))
    assert counts(room) == {"a": 100, "b": 100, "c": 100} and room.joined == 300


def test_a_seat_may_not_flood_the_room(room, clock):
    room.ask(ABC)
    for _ in range(limits.BURST):
        room.send("ann", room.activity.id, "answer", "a")
    with refused("too_fast"):
        room.send("ann", room.activity.id, "answer", "b")
    room.send("bo", room.activity.id, "answer", "c")
    clock.now += 1
    room.send("ann", room.activity.id, "answer", "b")
    assert counts(room) == {"a": 0, "b": 1, "c": 1}


def test_a_full_room_still_knows_its_own(room):
    for n in range(limits.MOST_SEATS):
        room.join(str(n))
    with refused("room_full"):
        room.join("late")
    room.join("0")


def test_a_full_server_gives_up_only_a_room_that_nobody_uses(open_rooms, clock):
    rooms = [open_rooms.open(f"{n:06}") for n in range(limits.MOST_ROOMS)]
    for room in rooms[:-1]:
        room.join("ann")
    with refused("too_many_rooms"):
        open_rooms.open("one more")
    clock.now += limits.UNUSED + 1
    open_rooms.open("one more")
    assert [room.ended for room in rooms] == [""] * (limits.MOST_ROOMS - 1) + ["expired"]


def test_rooms_expire_without_their_lecturer_and_in_the_end_with_them(open_rooms, room, clock):
    left = open_rooms.open("left alone")
    for hour in range(1, 13):
        clock.now += limits.HOUR
        assert not open_rooms.attend("secret").ended
        assert bool(open_rooms.find(left.code).ended) == (hour > 2)
    clock.now += 1
    assert open_rooms.attend("secret").ended == "expired"
    with refused("expired"):
        OpenRooms(clock=clock).open("secret", room.opened)


def test_a_closed_room_stays_closed_and_counts_its_last_question(open_rooms, room):
    room.ask(ABC)
    room.send("ann", room.activity.id, "answer", "a")
    room.end("closed")
    room.ask(ABC)
    assert open_rooms.open("secret", room.opened).ended and not room.activity
    assert room.results[0].answered == 1


def test_the_board_outlives_a_question_until_it_is_cleared(room):
    room.begin("board")
    for label, position in [("0", [1, 2]), ("1", [8, 8]), ("0", [3, 4.256])]:
        room.send("ann", room.activity.id, label, position)
    room.ask(ABC)
    room.begin("board")
    assert room.entries(room.activity) == [{"0": (3, 4.26), "1": (8, 8)}]
    room.begin("board", afresh=True)
    assert room.entries(room.activity) == []


def test_each_seat_has_a_hand_of_its_own_and_keeps_it(room):
    room.begin("forest")
    hands = [dealt(room.activity.id, f"seat {n}")[0] for n in range(30)]
    dealt.cache_clear()
    assert len({hand.rows for hand in hands}) == 30 and dealt(room.activity.id, "seat 7")[0] == hands[7]


def test_phones_are_woken_by_the_lecturer_and_never_by_each_other(clock):
    woken = []
    room = OpenRooms(woken.append, clock).open("secret")
    room.ask(ABC)
    room.join("ann"), room.send("ann", room.activity.id, "answer", "a")
    assert woken == [room.code] * 2


def widest(room, question):
    """Every named mistake, and many other answers."""
    room.ask(question)
    for part in parts(question):
        given = [*part.accepted, *(answer for _, answer in part.named)]
        if isinstance(part, Choice):
            given = part.options
        elif isinstance(part, Number):
            given = [a if a is None else float(a) for a in given] + [1e9 + n / 7 for n in range(9)]
        for n, answer in enumerate(given):
            room.send(f"seat {n}", room.activity.id, part.name, answer)
    room.put_away()


LONGEST = Question(
    "choice", "😀" * limits.LONGEST_QUESTION, tuple(c + "ệ" * (limits.LONGEST_OPTION - 1) for c in "abcdef")
)


@pytest.mark.parametrize("question", [LONGEST, *(Question("exercise", topic, number=1) for topic in TOPICS)])
def test_the_fullest_room_fits_in_the_browser_and_comes_back_the_same(room, clock, question):
    widest(room, question)
    room.take_back([room.results[0]._replace(id=f"{n:012}") for n in range(99)])
    with refused("too_many_rounds"):
        room.ask(question)
    kept = record.Record(record.VERSION, "secret", room.code, room.opened, room.results, question)
    assert RoomPage.own.decode(RoomPage.own.encode(kept)) == kept


FORMAT_1 = """[1, "s", "CFH347", 1.7e9, [["id", ["exercise", "gini", [], null, 3, "parent"], 1.7e9, 30, 28,
  [[["is", 0.5, 20, true, null], ["is", 0.25, 5, false, "no_one_minus"], ["other", null, 3, false, null]]]]],
  ["yes_no", "Ready?", ["yes", "no"], null, 7, ""]]"""  # never edit this


def test_format_1_opens_and_another_version_does_not():
    kept = record.read(json.loads(FORMAT_1))
    assert (kept.results[0].bars[0][1].mistake, kept.asking.name) == ("no_one_minus", "Ready?")
    for damaged in (FORMAT_1.replace("[1,", "[3,"), FORMAT_1.replace("gini", "?"), "[]", "7"):
        with pytest.raises(ValueError):
            RoomPage.own.decode(RoomPage.own.encode(json.loads(damaged)))


def test_a_countdown_closes_the_question_once_and_a_reopened_one_stays_open(room, clock):
    room.ask(ABC._replace(seconds=30))
    asked = room.activity.id
    clock.now += 29
    room.close_if_due()
    assert room.seconds_left(room.activity) == 1
    clock.now += 1.5
    room.send("late", asked, "answer", "a")
    room.close_if_due()
    assert room.activity.stage == "closed" and room.results[0].answered == 1
    room.move(asked, "open")
    clock.now += 99
    room.close_if_due()
    assert room.activity.stage == "open" and room.seconds_left(room.activity) is None
