"""The formulas of a lesson in general form, for its formula sheet.

A step is on the sheet if its part's words have `[rule.<step>]`:

| Key | Holds |
|---|---|
| `says` | The formula's name, and what its letters stand for |
| `formula` | LaTeX, only if the step's own formula is all numbers or holds for its example alone |
"""

import re
from dataclasses import dataclass

from ui.steps import outline
from ui.words.text import PLACEHOLDER

LAYOUT = re.compile(r"\\(?:begin|end)\{(?:aligned|gathered)\}|&")
LINE_BREAK = re.compile(r"\\\\(?:\[[\d.]+em\])?")
CARRIES_ON = ("=", "+")  # a line that starts so belongs to the equation above it


@dataclass(frozen=True)
class Rule:
    step: str
    says: str  # Markdown
    equations: list[str]  # LaTeX


def general(formula: str) -> list[str]:
    """Each equation of a step's formula, up to where an example's numbers enter it."""
    equations: list[str] = []
    for line in map(str.strip, LINE_BREAK.split(LAYOUT.sub("", formula))):
        if line.startswith(CARRIES_ON):
            equations[-1] += f" {line}"
        else:
            equations.append(line)
    return [kept for equation in equations if (kept := _before_numbers(equation))]


def _before_numbers(equation: str) -> str:
    """Empty if no more than its left side would remain."""
    number = PLACEHOLDER.search(equation)
    if not number:
        return equation
    start = equation[: number.start()].rpartition("=")[0].strip()
    return start if "=" in start else ""


def of_lesson(lesson: str, language: str) -> dict[str, list[Rule]]:
    """By the names of the lesson's parts."""
    parts: dict[str, list[Rule]] = {}
    for place in outline.places(lesson):
        t, name = place.text(language), place.step.name
        if t.has(f"rule.{name}.says"):
            source = f"rule.{name}.formula" if t.has(f"rule.{name}.formula") else place.key("formula")
            rule = Rule(name, t(f"rule.{name}.says"), general(t.template(source)))
            parts.setdefault(t.plain("part"), []).append(rule)
    return parts
