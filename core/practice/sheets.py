"""From a lecturer's private phrase to the exercises of each worksheet.

This is version 1 of the phrase, and never changes: a sheet that was printed must always find its key.
"""

import re
import unicodedata
from collections.abc import Callable, Collection
from hashlib import pbkdf2_hmac, sha256

from .dice import Dice
from .exercise import Exercise
from .topics import TOPICS, draw

MOST_VARIANTS = 100
SHORTEST_PHRASE = 12  # characters
_TONE = "[\u0300\u0301\u0303\u0309\u0323]"  # the five tone marks of Vietnamese

Variant = dict[str, Exercise]  # by topic


def normalise(phrase: str) -> str:
    """One spelling for all the ways to type a phrase.

    Case, spacing and the composition of accents do not count. Nor does the vowel that carries a word's
    tone, on which Vietnamese keyboards differ: "hoà" is "hòa".
    """
    words = unicodedata.normalize("NFKD", phrase.casefold()).split()
    return " ".join(re.sub(_TONE, "", word) + "".join(re.findall(_TONE, word)) for word in words)


def long_enough(phrase: str) -> bool:
    return sum(not unicodedata.combining(letter) for letter in normalise(phrase)) >= SHORTEST_PHRASE


def secret_of(phrase: str, purpose: bytes) -> bytes:
    """A slow hash, so that each guess at the phrase costs time. A new format takes a new `purpose`."""
    if not long_enough(phrase):
        raise ValueError(f"The phrase needs at least {SHORTEST_PHRASE} characters.")
    return pbkdf2_hmac("sha256", normalise(phrase).encode(), purpose, 200_000)


def variants(
    phrase: str, topics: Collection[str], n: int, progress: Callable[[float], object] = lambda share: None
) -> list[Variant]:
    """n worksheets, no two with an exercise in common. More variants or topics keep the earlier exercises."""
    if not (1 <= n <= MOST_VARIANTS and topics and set(topics) <= set(TOPICS)):
        raise ValueError(f"Ask for 1 to {MOST_VARIANTS} variants of some of these topics: {list(TOPICS)}.")
    secret = secret_of(phrase, b"Boundary Lab worksheets").hex()
    sheets: list[Variant] = [{} for _ in range(n)]
    for done, topic in enumerate(filter(topics.__contains__, TOPICS)):
        taken: set[Exercise] = set()
        for number, sheet in enumerate(sheets):
            progress((done + number / n) / len(topics))
            sheet[topic] = draw(topic, Dice(f"{secret} {topic} {number}"), for_sheets=True, taken=taken)
            taken.add(sheet[topic])
    return sheets


def set_code(sheets: list[Variant]) -> str:
    """A label that pairs worksheets with their key. It comes from numbers printed on the first sheet."""
    return sha256(b"".join(exercise.fingerprint for exercise in sheets[0].values())).hexdigest()[:4].upper()
