"""Writes a lab's notebook: with blanks, solved, or with a student's homework at its end.

What would spoil the lab is packed: the hints, and what each trial should give. No solution is in the file.
"""

import base64
import json
import re
import tomllib
import zlib
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from core.practice.labs import applied, forest, logistic
from core.practice.labs.homework import LabHomework
from core.practice.labs.trial import Trial
from ui.draw.style import COLOURS
from ui.notebook import cells
from ui.practice.lab.figures import FIGURES
from ui.practice.lab.outline import PARTS
from ui.words.text import Text, templates

HERE = Path(__file__).parent
FOLDER = "practice/lab"
CODE = tomllib.loads((HERE / "code.toml").read_text("utf-8"))
TRIALS = {"logistic": logistic.trials, "forest": forest.trials, "applied": applied.trials}
RUNTIME = ("calling", "chance", "judging", "paper", "lab")  # each after those that it imports
SPOKEN = ("check.", "expected.", "figure.", "axis.", "label.", "mistake.")  # the words of the runtime

_templates = cells.templates(HERE)


@dataclass(frozen=True)
class Homework:
    title: str  # a lecturer's text, so it enters the notebook only as a Python literal
    student: str
    exercise: LabHomework


def document(lesson: str, language: str, solved: bool = False, homework: Homework | None = None) -> str:
    """The text of an `.ipynb` file."""
    text = _templates.get_template("notebook.py.jinja").render(
        t=Text(FOLDER, language),
        topic=f"lab_{lesson}",
        parts=PARTS[lesson],
        code=CODE,
        solved=solved,
        runtime=_runtime(lesson),
        packed=_packed(lesson, language),
        figures={name: part["given"] for name, part in _parts(lesson).items()},
        homework=homework and _own(homework),
    )
    return cells.ipynb(text)


def _own(homework: Homework) -> dict[str, Any]:
    return {
        "whose": f"{homework.title} · {homework.student}",
        "given": {name: _source(value) for name, value in homework.exercise.given.items()},
        "questions": [question.name for question in homework.exercise.questions],
    }


def _source(value: Any) -> str:
    """An argument of a `Trial`, as Python."""
    if isinstance(value, list | np.ndarray):
        return f"np.array({np.asarray(value).tolist()})"
    return f"[{', '.join(map(_source, value))}]" if isinstance(value, tuple) else str(value)


def _runtime(lesson: str) -> str:
    """The files as one, without their imports of each other."""
    files = ((HERE / "runtime" / f"{name}.py").read_text("utf-8") for name in (*RUNTIME, lesson))
    return re.sub(r"^from \..*\n", "", "\n\n".join(files), flags=re.M)


@cache
def _parts(lesson: str) -> dict[str, dict[str, Any]]:
    return {
        part.name: dict(zip(("given", "course"), FIGURES[part.name](), strict=True))
        | {"needs": [*part.also_needs, *part.blanks]}
        for part in PARTS[lesson]
    }


@cache
def _packed(lesson: str, language: str) -> str:
    t = Text(FOLDER, language)
    blanks = {
        name: {"trials": list(map(_trial, trials)), "hints": t.template(f"blank.{name}.hints").splitlines()}
        for name, trials in TRIALS[lesson]().items()
    }
    within_reach = templates("practice", language) | templates(FOLDER, language)
    words = {key: text for key, text in within_reach.items() if key.startswith(SPOKEN)}
    paper = {"words": words, "decimal_mark": t.number(0.5)[1], "colours": COLOURS}
    data = json.dumps({"blanks": blanks, "parts": _parts(lesson), "paper": paper}, default=_for_json)
    return base64.b64encode(zlib.compress(data.encode())).decode()


def _trial(trial: Trial) -> dict[str, Any]:
    given = {name: _source(value) for name, value in trial.given.items()}
    return vars(trial) | {"given": given, "tuples": any(isinstance(right, tuple) for right in trial.right)}


def _for_json(value: Any) -> Any:
    return float(value) if isinstance(value, Fraction) else value.tolist()
