"""Questions in Moodle's Aiken format: a question, its lettered options, and then `ANSWER: B`."""

import re
import unicodedata
from string import ascii_uppercase

from ui.course.deck import advice, file, limits, model
from ui.course.deck.limits import Refusal
from ui.course.deck.model import Slide
from ui.draw import prose

OPTION = re.compile(r"([A-Z])\s*[.)]\s*(.*)", re.I)
ANSWER = re.compile(r"(?:answer|đáp án)\s*:\s*(.*?)(?:[.)].*)?", re.I)
REASON = re.compile(r"(?:feedback|explanation|reason|giải thích)\s*:\s*(.*)", re.I)  # Moodle's has none
# Aiken is plain text, in which Moodle draws the first two as formulas. The third is ours.
FORMULA = re.compile(r"\\\((.+?)\\\)|\$\$(.+?)\$\$|(?<!\d)\$(\S(?:[^$]*?\S)??)\$(?!\d)")


def read(text: str) -> list[Slide]:
    """Raises Refusal, which names the line."""
    slides: list[Slide] = []
    asked: list[str] = []
    options: list[str] = []
    start = 0
    for number, line in file.lines_of(unicodedata.normalize("NFC", text)):
        if not (line := line.strip()):
            continue
        if len(line) > limits.LONGEST_TEXT:
            raise Refusal("long_text", number, most=limits.LONGEST_TEXT)
        if answer := ANSWER.fullmatch(line):
            slides.append(_question(asked, options, answer[1].upper(), start or number, number))
            asked, options, start = [], [], 0
        elif slides and not asked and (reason := REASON.fullmatch(line)):
            slides[-1] = slides[-1]._replace(answer=_markdown(reason[1]))
        elif asked and (option := OPTION.fullmatch(line)) and (options or option[1] in "Aa"):
            if option[1].upper() != (expected := ascii_uppercase[len(options)]):
                raise Refusal("aiken_letter", number, letter=expected)
            if len(options) == limits.MOST_OPTIONS:
                raise Refusal("many_options", number, most=limits.MOST_OPTIONS)
            options.append(_markdown(option[2]))
        elif options:
            raise Refusal("aiken_no_answer", number)
        else:
            start = start or number
            asked.append(_markdown(line))
    if asked or not slides:
        raise Refusal("aiken_unfinished", start or 1)
    return slides


def _question(asked: list[str], options: list[str], letter: str, start: int, end: int) -> Slide:
    letters = list(ascii_uppercase[: len(options)])
    if len(options) > 1 and letter not in letters:
        raise Refusal("aiken_answer", end, letters=", ".join(letters))
    right = letters.index(letter) if letter in letters else 0
    slide = model.own("question", words="\n".join(asked), options=tuple(options), right=right)
    try:
        if fault := advice.fault(model.checked_slide(slide)):
            raise fault
    except Refusal as refusal:
        raise refusal.at(start) from None
    return slide


def _markdown(line: str) -> str:
    pieces, end = [], 0
    for formula in FORMULA.finditer(line):
        pieces += [prose.escaped(line[end : formula.start()]), f"${''.join(formula.groups('')).strip()}$"]
        end = formula.end()
    return "".join([*pieces, prose.escaped(line[end:])])
