from datetime import UTC, datetime, timedelta, timezone
from random import Random

import pytest

from core.practice.schedule import QUESTIONS, WAITS, Card, answered, choose, later

HANOI = timezone(timedelta(hours=7))
START = datetime(2027, 1, 4, 21, tzinfo=HANOI)


def any_card(random):
    return Card(random.randrange(len(WAITS)), START - timedelta(hours=random.randrange(24 * 40)))


def test_what_is_always_right_comes_back_after_the_stated_waits():
    card, asked_on = None, []
    for day in range(100):
        now = START + timedelta(day)
        if card is None or card.is_due(now):
            card = answered(card, True, now)
            asked_on.append(day)
    assert asked_on == [0, 1, 4, 11, 25, 55, 85]


@pytest.mark.parametrize("seed", range(20))
def test_a_miss_is_due_at_once_and_cramming_lengthens_no_wait(seed):
    card = any_card(Random(seed))
    assert answered(card, False, START).is_due(START)
    once = answered(card, True, START)
    assert not once.is_due(START) and answered(once, True, START + timedelta(hours=1)) == once


def test_tomorrow_begins_at_the_students_midnight():
    card, hours_later = answered(None, True, START), START + timedelta(hours=4)
    assert card.is_due(hours_later) and not card.is_due(hours_later.astimezone(UTC))


@pytest.mark.parametrize("seed", range(20))
def test_merging_keeps_the_latest_answer_in_any_order(seed):
    a, b, c = (any_card(Random(3 * seed + i)) for i in range(3))
    assert later(later(a, b), c) == later(c, later(b, a)) == later(a, later(c, b))
    assert later(a, b).since == max(a.since, b.since)
    assert later(a, Card(0, a.since)).box == later(Card(0, a.since), a).box == 0


@pytest.mark.parametrize("seed", range(100))
def test_a_review_asks_what_was_missed_then_what_is_due_then_what_is_new(seed):
    random = Random(seed)
    kinds = [[f"{kind}{i}" for i in range(random.randrange(30))] for kind in "ab"]
    names, share = kinds[0] + kinds[1], random.random()
    cards = {name: any_card(random) for name in names if random.random() < share}
    chosen = choose(kinds, cards, START)
    assert len(set(chosen)) == len(chosen) == min(QUESTIONS, len(names))

    missed = {name for name, card in cards.items() if card.box == 0}
    due = {name for name, card in cards.items() if card.is_due(START)}
    for pressing in (missed, due):
        assert pressing <= set(chosen) or set(chosen) <= pressing
    for kind in kinds:
        new = [name for name in kind if name not in cards]
        asked = [name for name in chosen if name in new]
        assert asked == new[: len(asked)]
        assert asked == new or not (set(chosen) & set(kind) & cards.keys()) - due


def test_the_kinds_share_a_review_and_one_that_is_short_is_made_up():
    many, few = [f"a{i}" for i in range(30)], ["b0", "b1", "b2"]
    assert sum(name in many for name in choose([many, [f"b{i}" for i in range(9)]], {}, START)) == 5
    assert set(choose([many, few], {}, START)) == {*many[:7], *few}
