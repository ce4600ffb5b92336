"""The verdict on a student's function, from the trials that the notebook was made with."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from .calling import Outcome, call, finite, same, shape
from .chance import RULES

Trial = dict[str, Any]  # as in `core.practice.labs.trial`, with each argument as Python text


@dataclass
class Verdict:
    """`kind` is right, missing, unready, unwritten, mistake, raised, nothing, shape, wrong or changed.

    The trial is the first that failed or, if all is right, the first that gave a warning.
    """

    kind: str
    trial: Trial | None = None
    outcome: Outcome | None = None
    mistake: str | None = None
    lists: bool = False  # of a right function: it returns Python lists


def judge(name: str, trials: list[Trial], notebook: dict[str, Any]) -> Verdict:
    function, passed = notebook.get(name), Verdict("right")
    if not callable(function):
        return Verdict("missing")
    names = notebook | {"np": np, "rng": np.random.default_rng(0)}

    def attempt(trial: Trial) -> Outcome:
        return call(function, *(eval(text, names) for text in trial["given"].values()))

    for trial in trials:
        try:
            verdict = verdict_on(name, attempt, trial, trials)
        except NameError:  # an argument is defined in a cell that has not been run
            return Verdict("unready")
        if verdict.kind != "right" or not verdict.outcome:
            return verdict
        if verdict.outcome.warning and not passed.trial:
            passed = verdict
        passed.lists |= verdict.outcome.lists
    return passed


def verdict_on(name: str, attempt: Callable[[Trial], Outcome], trial: Trial, trials: list[Trial]) -> Verdict:
    outcome = attempt(trial)
    if outcome.unwritten:
        return Verdict("unwritten")
    if outcome.error:
        trap = None if isinstance(outcome.error, NameError) else trial["trap"]
        return Verdict("mistake" if trap else "raised", trial, outcome, trap)
    if outcome.value is None and None not in trial["right"] and not trial["trap"]:
        return Verdict("nothing", trial, outcome)
    if trial["chance"]:
        rule, calls = RULES[name]
        if fault := rule([attempt(trial).value for _ in range(calls)], **trial["chance"]):
            return Verdict("mistake", trial, Outcome(fault[1], printed=outcome.printed), fault[0])
    elif not is_right(outcome.value, trial):
        seen = [(other, attempt(other)) for other in trials if other is not trial]
        named = (m for m in leading_to(outcome.value, trial) if not any(rules_out(m, *s) for s in seen))
        if mistake := next(named, trial["trap"]):
            return Verdict("mistake", trial, outcome, mistake)
        fits = shape(outcome.value) == shape(trial["right"][0])
        return Verdict("wrong" if fits else "shape", trial, outcome)
    return Verdict("changed" if outcome.changed else "right", trial, outcome)


def is_right(value: Any, trial: Trial) -> bool:
    if trial["floor"] is not None:
        return isinstance(value, int | float) and finite(value) and value >= trial["floor"]
    return any(same(value, right, trial["tolerance"]) for right in trial["right"])


def leading_to(value: Any, trial: Trial) -> list[str]:
    """The mistakes that give this result."""
    return [mistake for mistake, result in trial["mistakes"] if same(value, result, trial["tolerance"])]


def rules_out(mistake: str, trial: Trial, outcome: Outcome) -> bool:
    """Whether the mistake would have given something else. An error or a NaN tells nothing either way."""
    tells = mistake in dict(trial["mistakes"]) and not outcome.error and finite(outcome.value)
    return tells and mistake not in leading_to(outcome.value, trial)
