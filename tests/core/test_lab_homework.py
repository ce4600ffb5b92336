"""A lab as homework. What was set can be marked later: if a pin fails, mend the code."""

from hashlib import sha256

import numpy as np
import pytest

from core.practice import hand_in
from core.practice.assignment import Assignment
from core.practice.gradebook import mark_code
from core.practice.labs import homework
from core.practice.labs.forest import every_tree
from core.practice.labs.homework import LABS

# Version 1: a link to all three labs, and for some students of it, their tables and the right results.
TOKEN = "1pkejd1ndehp43nnh0cag45g22w158xf1qakpw81kp7b8tw"
PINS = {
    "lab_logistic": ("817e934a4f57", "2fbc40d89ce4"),
    "lab_forest": ("7fc9064fa4a5", "fbde2ca39c7e"),
    "lab_applied": ("261b8276ba79", "ea3c775a613f"),
}
# Made and marked by a release that had no labs: a link, a code, its total and its marks
RELEASED = [
    (
        "1q6p1kpyya7rmra7p0c2gg2091c0n8xf1qakpw81ghgb4q6",
        "BL1-B0000-XFX6R14DKM0RPTY1J80W728103BGW-SA0KV8",
        "155/27 equal_accuracy right right no_prevalence right blank right",
    ),
    (
        "1vzy7wa29sfz96c3q0c0gg1831g2n8xf1qakpw81hq2aby5",
        "BL1-B1000-BMQ5FGD30Z1VG0G303E3M06H1M-8JZF1P",
        "75/16 only_mislabelled right right blank negative_loss blank right",
    ),
    (
        "195dp6w2q4vdjpv210c10e2g91c1n8xf1qakpw81jcedfje",
        "BL1-B2000-2SZNDGNR0B9RJ08002NDE0G2TXGZMFG-HTVXSW",
        "250/57 right exponent_sign blank blank right right no_one_minus not_weighted",
    ),
]


@pytest.mark.parametrize(("token", "text", "marked"), RELEASED)
def test_released_links_and_codes_mark_as_before(token, text, marked):
    ((code, _, _),) = hand_in.find(text)
    work = mark_code(Assignment.from_link(token), code)
    marks = [mark.mistake or mark.verdict for topic in work.marks.values() for mark in topic]
    assert [str(work.total), *marks] == marked.split()


def pins(exercises):
    tables = [[np.asarray(value).tolist() for value in e.given.values()] for e in exercises]
    results = [[round(q.right * 1e4 + 0.123) for q in e.questions] for e in exercises]
    return tuple(sha256(repr(part).encode()).hexdigest()[:12] for part in (tables, results))


def test_a_link_draws_the_tables_that_it_always_drew():
    assignment = Assignment.set_by("twelve green herons", "Tuần 3", dict.fromkeys(LABS, 2))
    drawn = [assignment.variant(f"B{student:03}") for student in range(20)]
    assert assignment.token == TOKEN and Assignment.from_link(TOKEN) == assignment
    assert {topic: pins([variant[topic] for variant in drawn]) for topic in LABS} == PINS
    assert len({variant[topic].questions[0].right for variant in drawn for topic in LABS}) > 55


def test_a_table_is_refused_just_when_a_tie_has_a_say():
    kept = []
    for seed in range(15):
        given = homework.Forest(seed).given
        X, y = (given[name][given["bags"][0][:30]] for name in "Xy")
        kept.append(homework.only_tree(X, y, 2) is not None)
        assert kept[-1] == (len(every_tree(X, y, 2)) == 1)
    assert set(kept) == {True, False}
