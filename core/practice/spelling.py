"""Bytes and student numbers as letters that survive chat apps, forms and spreadsheets."""

import base64
import re
import unicodedata
from hashlib import sha256

from ..engine.number_parsing import DASHES

LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32: no I, L, O or U
CHECK = 6  # letters, so one damaged text in a billion passes
LONGEST_NUMBER = 20
_STANDARD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"


def spell(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=").translate(str.maketrans(_STANDARD, LETTERS))


def unspell(letters: str) -> bytes:
    """Raises ValueError."""
    return base64.b32decode(letters.translate(str.maketrans(LETTERS, _STANDARD)) + "=" * (-len(letters) % 8))


def check_of(text: str) -> str:
    """Letters that give away a text that was cut or changed. They are no signature: anyone can make them."""
    return spell(sha256(text.encode()).digest())[:CHECK]


def visible(text: str) -> str:
    """Without the invisible marks that pasting brings along, and with plain dashes."""
    if text.isascii():
        return text
    return "".join(c for c in text if unicodedata.category(c) != "Cf").translate(DASHES)


def student_number(text: str) -> str | None:
    """One spelling for `b20 dccn-001` and `B20DCCN001`. Leading zeros stay. None if it is no such number.

    It has Latin letters and digits, at least one of them a digit.
    """
    text = unicodedata.normalize("NFKC", visible(text)).strip().upper().replace("Đ", "D")
    text = re.sub(r"^(\d+)\.0$", r"\1", text)  # as a spreadsheet may write a whole number
    number = re.sub(r"[\s._/'’-]", "", text)
    return number if re.fullmatch(rf"(?=.*[0-9])[0-9A-Z]{{1,{LONGEST_NUMBER}}}", number) else None
