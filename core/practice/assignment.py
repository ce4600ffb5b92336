"""Homework for a class: what its link holds, and the exercises that a student number draws from it.

The link holds a seed made from the lecturer's phrase by a one-way hash. So the link is enough to draw the
exercises, and only the phrase can show that an assignment is one's own to mark.
"""

import hmac
import re
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import Self
from urllib.parse import unquote

from .dice import Dice
from .exercise import Exercise
from .labs import homework as labs
from .sheets import Variant, normalise, secret_of
from .spelling import CHECK, LETTERS, check_of, spell, unspell, visible
from .topics import draw

VERSION = 1
MOST_POINTS, LONGEST_TITLE, SEED_BYTES = 100, 60, 10
# A link names a topic by its place here. A new topic goes at the end.
NUMBERED = (
    *("cut", "outlier", "sigmoid", "loss", "saturation", "models", "softmax", "metrics"),
    *("prevalence", "step", "boundary", "gini", "entropy", "split", "bootstrap", "vote"),
    *("macro", "ratio", "validation", "standardise", "odds"),
    *("lab_logistic", "lab_forest", "lab_applied"),
)


class LinkError(ValueError):
    """Its argument is `no_link`, `damaged` or `newer`."""


@dataclass(frozen=True)
class Assignment:
    title: str
    points: Mapping[str, int]  # by topic, in the order of NUMBERED
    seed: bytes

    @classmethod
    def set_by(cls, phrase: str, title: str, points: Mapping[str, int]) -> Self:
        """The same phrase, title and topics give the same exercises, whatever the points."""
        title = " ".join(title.split())
        _check(title, points)
        points = {topic: points[topic] for topic in NUMBERED if topic in points}
        secret = secret_of(phrase, b"Boundary Lab homework 1")
        seed = hmac.digest(secret, f"{' '.join(points)}\n{normalise(title)}".encode(), "sha256")
        return cls(title, points, seed[:SEED_BYTES])

    def is_set_by(self, phrase: str) -> bool:
        try:
            return hmac.compare_digest(self.set_by(phrase, self.title, self.points).seed, self.seed)
        except ValueError:
            return False

    @property
    def tag(self) -> bytes:
        """What a hand-in code says of its assignment. Points play no part, so they can be changed later."""
        return sha256(self.seed + " ".join(self.points).encode()).digest()[:3]

    def variant(self, student: str) -> Variant:
        """The exercises of a `student_number`. Like a worksheet's, none of them has a practice number."""

        def drawn(topic: str) -> Exercise:
            dice = Dice(f"homework 1 {self.seed.hex()} {topic} {student}")
            return labs.draw(topic, dice) if topic in labs.LABS else draw(topic, dice, for_sheets=True)

        return {topic: drawn(topic) for topic in self.points}

    @property
    def token(self) -> str:
        """The version; the seed, the number of topics, each topic with its points, the title; a check."""
        pairs = (byte for topic, points in self.points.items() for byte in (NUMBERED.index(topic), points))
        text = LETTERS[VERSION] + spell(self.seed + bytes([len(self.points), *pairs]) + self.title.encode())
        return (text + check_of(text)).lower()

    @classmethod
    def from_link(cls, link: str) -> Self:
        """From a whole link, even one that a mail program has wrapped, or from its token alone."""
        link = visible(unquote(link)).strip().upper()
        found = re.search(r"(?:TASK=|^(?=[0-9]))([0-9A-Z]+(?:\s+[0-9A-Z]+){0,9})", link)
        if not found:
            raise LinkError("no_link")
        token = ""
        for piece in found[1].split():
            token += piece
            if len(token) > CHECK and check_of(token[:-CHECK]) == token[-CHECK:]:
                return cls._from_letters(token[:-CHECK])
        raise LinkError("damaged")

    @classmethod
    def _from_letters(cls, letters: str) -> Self:
        if letters[0] != LETTERS[VERSION]:
            raise LinkError("newer")
        try:
            data = unspell(letters[1:])
            end = SEED_BYTES + 1 + 2 * data[SEED_BYTES]
            pairs = data[SEED_BYTES + 1 : end]
            if max(pairs[::2]) >= len(NUMBERED):
                raise LinkError("newer")
            points = {NUMBERED[i]: worth for i, worth in sorted(zip(pairs[::2], pairs[1::2], strict=True))}
            _check(title := data[end:].decode(), points)
        except LinkError:
            raise
        except (ValueError, IndexError) as error:
            raise LinkError("damaged") from error
        return cls(title, points, data[:SEED_BYTES])


def _check(title: str, points: Mapping[str, int]) -> None:
    if not 1 <= len(title) <= LONGEST_TITLE:
        raise ValueError(f"The title needs 1 to {LONGEST_TITLE} characters.")
    if not (points and set(points) <= set(NUMBERED) and all(1 <= p <= MOST_POINTS for p in points.values())):
        raise ValueError(f"Give 1 to {MOST_POINTS} points to some of these topics: {NUMBERED}.")
