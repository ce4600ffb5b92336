"""Categories: which spellings mean the same, and the order they come in."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping

NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}  # full-width letters
TONES = "\u0300\u0301\u0303\u0309\u0323"


def plain(text: str) -> str:
    """Lower case without accents, for sorting and for recognising words."""
    letters = unicodedata.normalize("NFD", text.casefold().replace("đ", "d"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def in_order(labels: Iterable[str]) -> list[str]:
    """Numbers by value, then words by alphabet, with `2nd` before `10th`. The order of rows plays no part."""

    def key(label: str) -> tuple[float, str, str]:
        value = float(label) if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", label) else float("inf")
        return value, re.sub("[0-9]+", lambda digits: digits[0].zfill(20), plain(label)), label

    return sorted(labels, key=key)


def usual_spellings(counts: Mapping[str, int]) -> dict[str, str]:
    """Each label's commonest spelling, of those that differ in case, tone placement or a full stop."""
    groups = defaultdict(list)
    for label in counts:
        groups[_sound(label)].append(label)
    usual = {}
    for sound, spellings in groups.items():
        commonest = max(spellings, key=counts.__getitem__)
        apart = _case_has_meaning(sound, only_group=len(groups) == 1)
        usual.update({label: label if apart else commonest for label in spellings})
    return usual


def _sound(label: str) -> str:
    """`Hoà` and `hòa` are one word: Vietnamese puts the tone on either vowel of oa, oe and uy."""
    letters = unicodedata.normalize("NFD", label.translate(NARROW).casefold())
    letters = re.sub(r"(?<=\D\D)\.$", "", letters)
    return re.sub(f"([ou])([{TONES}])([aey])", r"\1\3\2", letters)


def _case_has_meaning(sound: str, only_group: bool) -> bool:
    """Genotypes (AA, Aa, aaBb) pair their letters; a column of only A and a holds alleles."""
    return bool(re.fullmatch(r"(([a-z])\2)+", sound)) or (only_group and len(sound) == 1)
