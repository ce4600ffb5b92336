"""The verdict on a student's function, from the trials that the notebook was made with."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from .calling import Outcome, call, same, shape
from .chance import CALLS, RULES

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


def judge(name: str, trials: list[Trial], notebook: dict[str, Any]) -> Verdict:
    function, passed = notebook.get(name), Verdict("right")
    if not callable(function):
        return Verdict("missing")
    names = notebook | {"np": np, "rng": np.random.default_rng(0)}
    for trial in trials:
        verdict = verdict_on(name, function, trial, names)
        if verdict.kind != "right":
            return verdict
        if verdict.outcome and verdict.outcome.warning and not passed.trial:
            passed = verdict
    return passed


def verdict_on(name: str, function: Callable[..., Any], trial: Trial, names: dict[str, Any]) -> Verdict:
    def attempt() -> Outcome:
        return call(function, *(eval(text, names) for text in trial["given"].values()))

    try:
        outcome = attempt()
    except NameError:  # an argument is defined in a cell that has not been run
        return Verdict("unready")
    if outcome.unwritten:
        return Verdict("unwritten")
    if outcome.error:
        trap = None if isinstance(outcome.error, NameError) else trial["trap"]
        return Verdict("mistake" if trap else "raised", trial, outcome, trap)
    if outcome.value is None and None not in trial["right"] and not trial["trap"]:
        return Verdict("nothing", trial, outcome)
    if trial["chance"]:
        if fault := RULES[name]([attempt().value for _ in range(CALLS)], **trial["chance"]):
            return Verdict("mistake", trial, Outcome(fault[1], printed=outcome.printed), fault[0])
    elif not any(same(outcome.value, right, trial["tolerance"]) for right in trial["right"]):
        named = (mistake for mistake, x in trial["mistakes"] if same(outcome.value, x, trial["tolerance"]))
        if mistake := next(named, trial["trap"]):
            return Verdict("mistake", trial, outcome, mistake)
        fits = shape(outcome.value) == shape(trial["right"][0])
        return Verdict("wrong" if fits else "shape", trial, outcome)
    return Verdict("changed" if outcome.changed else "right", trial, outcome)
