"""Columns that say which row this is, not what it is like: ids, names and dates."""

from __future__ import annotations

import re

import numpy as np
import pandas as pd

from ..engine.arrays import Floats, Ints
from .labels import plain

MAX_CATEGORIES = 100
ID_NAME = re.compile(
    r"(.* )?(id|uuid)|id .*|idx|index|row( ?names?| number)?|no|nr|#|s?tt|(so )?thu tu|so tt|unnamed 0"
    r"|ma( .*)?|ms[sh][vs]|msv|sbd|so bao danh|cccd|cmnd|sdt|(so )?dien thoai|phone( number)?"
)
PERSON_NAME = re.compile(r"((full|first|last|student) ?)?name|surname|ten|ho( (va )?ten| dem| lot)?|e ?mail")
DATE_NAME = re.compile(r"(.* )?(date|dob|timestamp)( .*)?|ngay( .*)?")
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
CLOCK = r"\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]m|sa|ch|z|utc|[-+]\d\d:?\d\d)?"
DAY = "|".join(
    [
        r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)|\d\d?/\d{4}|\d{4}-(?:0\d|1[0-2])",
        rf"\d\d?(?:st|nd|rd|th)?[-/ ]{MONTH}[-/, ]+\d{{2,4}}|{MONTH} \d\d?(?:st|nd|rd|th)?,? \d{{4}}",
        r"(?:ngày )?\d\d? (?:tháng|thg) \d\d?(?: năm|,)? \d{4}",
    ]
)
DATE = rf"(?:[a-z]{{3,9}}, )?(?:{DAY})(?:[ t,]+{CLOCK})?|{CLOCK}"


def words(name: str) -> str:
    """A column's name as plain words: `PassengerId` and `passenger_id` are both `passenger id`."""
    return re.sub(r"[\W_]+", " ", plain(re.sub("(?<=[a-z])(?=[A-Z])", " ", name))).strip() or name


def why_numbers_are_aside(name: str, values: Floats, unnamed_first: bool, width: int) -> str | None:
    """`id`, `date` or nothing. A short 1, 2, 3, or one beside a lone target, may well be hours studied."""
    known = values[~np.isnan(values)]
    if not (known == np.round(known)).all():
        return None
    if DATE_NAME.fullmatch(words(name)) and known.min() > 20_000:  # 20240131, or a spreadsheet's day count
        return "date"
    if (unnamed_first or ID_NAME.fullmatch(words(name))) and len(pd.unique(known)) >= 0.9 * len(known):
        return "id"
    counts_rows = len(known) >= 10 and known[0] in (0, 1) and (np.diff(known) == 1).all()
    return "id" if counts_rows and width > 2 else None


def why_text_is_aside(name: str, labels: pd.Series, counts: Ints, unnamed_first: bool) -> str | None:
    """`date`, `id`, `name`, `many` (too many categories to learn from) or nothing."""
    if labels.head(1000).str.fullmatch(DATE, case=False).mean() >= 0.7:
        return "date"
    distinct = len(labels) / counts.sum()
    if distinct >= 0.9 and (unnamed_first or ID_NAME.fullmatch(words(name))):
        return "id"
    if (distinct >= 0.9 and len(labels) >= 8) or (distinct > 0.5 and PERSON_NAME.fullmatch(words(name))):
        return "name"
    return "many" if len(labels) > MAX_CATEGORIES else None
