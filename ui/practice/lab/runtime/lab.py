"""The object `lab` of a notebook. Nothing that a student's function does makes it raise."""

import dis
import inspect
import textwrap
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from types import CodeType, SimpleNamespace
from typing import Any

import matplotlib.pyplot as plt

from .calling import Tuple, call, written
from .judging import Verdict, judge
from .paper import Paper

WIDTH, MOST_LINES = 100, 5  # of one message, since a student's result can be of any length


def tell(text: str, indent: str = "") -> None:
    lines = textwrap.wrap(text, WIDTH, initial_indent=indent, subsequent_indent=indent + "  ")
    print("\n".join(lines[:MOST_LINES]) + " …" * (len(lines) > MOST_LINES))


def names_in(code: CodeType) -> Iterator[str]:
    """The notebook's names that this code reads: `split`, but not `np.split`."""
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL")
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from names_in(inner)


def described(error: Exception) -> str:
    """The error, and the last line of the student's code that it passed."""
    _, *frames = traceback.extract_tb(error.__traceback__)
    own = [frame.line for frame in frames if frame.filename == frames[0].filename and frame.line]
    return f"{type(error).__name__}: {error}" + (f"  ←  {own[-1]}" if own else "")


class Lab:
    def __init__(self, notebook: dict[str, Any], data: Any, pictures: dict[str, Callable[..., Any]]) -> None:
        self._notebook, self._pictures = notebook, pictures
        self._blanks, self._parts = data["blanks"], data["parts"]
        self._paper = Paper(**data["paper"])
        self._say = self._paper.say
        self._hints_given = Counter[str]()

    def check(self, name: str) -> None:
        """Tries a function, and tells of the smallest input on which it fails."""
        if not self._knows(name, self._blanks):
            return
        verdict = self._judge(name)
        if verdict.kind not in ("right", "unwritten") and (earlier := self._unfinished(self._used_by(name))):
            tell(self._say("check.waits", name=name, names=earlier))
        elif verdict.mistake:
            said, remedy = self._say(f"mistake.{verdict.mistake}").splitlines()
            tell(f"✗ {name}: {said}")
            tell(remedy, "  ")
            self._show(name, verdict)
        else:
            kind = "warned" if verdict.kind == "right" and verdict.trial else verdict.kind
            tell(self._say(f"check.{kind}", name=name))
            if verdict.outcome and verdict.outcome.error:
                self._point_back(name, verdict.outcome.error)
            self._show(name, verdict)

    def hint(self, name: str) -> None:
        """One more hint each time."""
        if self._knows(name, self._blanks):
            self._hints_given[name] += 1
            hints = self._blanks[name]["hints"]
            for n, hint in enumerate(hints[: self._hints_given[name]], 1):
                tell(self._say("check.hint", n=n, of=len(hints), hint=hint))

    def draw(self, name: str) -> None:
        """The picture that ends a part, and its figures beside the course's."""
        if not self._knows(name, self._parts):
            return
        part = self._parts[name]
        if earlier := self._unfinished(part["needs"]):
            tell(self._say("check.picture_waits", names=earlier))
            return
        code = SimpleNamespace(**self._notebook)
        outcome = call(lambda: self._pictures[name](self._paper, code, **part["given"]))
        try:
            if outcome.error:
                raise outcome.error
            lines = [self._say(f"figure.{name}", **found) for found in (outcome.value, part["course"])]
        except Exception as error:
            plt.close()
            tell(self._say("check.picture_failed", error=f"{type(error).__name__}: {error}"))
            return
        plt.show()
        self._table({"yours": lines[0], "course": lines[1]})

    def progress(self) -> None:
        left = self._unfinished(list(self._blanks))
        tell(self._say("check.left", names=left) if left else self._say("check.done"))

    def _knows(self, name: str, known: dict[str, Any]) -> bool:
        if not (found := isinstance(name, str) and name in known):
            tell(self._say("check.unknown", names=", ".join(f'"{one}"' for one in known)))
        return found

    def _judge(self, name: str) -> Verdict:
        return judge(name, self._blanks[name]["trials"], self._notebook)

    def _used_by(self, name: str) -> list[str]:
        """The earlier blanks that this function calls."""
        function, order = self._notebook.get(name), list(self._blanks)
        called = set(names_in(function.__code__)) if inspect.isfunction(function) else set()
        return [other for other in order[: order.index(name)] if other in called]

    def _point_back(self, name: str, error: Exception) -> None:
        """To an earlier function that is right, but whose style does not suit this one."""
        passed_through = {frame.name for frame in traceback.extract_tb(error.__traceback__)}
        for other in self._used_by(name):
            if other in passed_through:
                tell(self._say("check.inside", name=other), "  ")
            elif isinstance(error, TypeError | AttributeError) and self._judge(other).lists:
                tell(self._say("check.lists", name=other), "  ")

    def _unfinished(self, names: list[str]) -> str:
        return ", ".join(name for name in names if self._judge(name).kind != "right")

    def _show(self, name: str, verdict: Verdict) -> None:
        trial, outcome = verdict.trial, verdict.outcome
        if not (trial and outcome):
            return
        rows = {"input": f"{name}({', '.join(f'{key}={text}' for key, text in trial['given'].items())})"}
        if verdict.kind not in ("right", "changed"):
            rights = [written(Tuple(right) if trial["tuples"] else right) for right in trial["right"]]
            rows["expected"] = f" {self._say('check.or')} ".join(rights)
            if trial["chance"] or trial["floor"]:
                facts = trial["chance"] or {"usual": rights[0]}
                rows["expected"] = self._say(f"expected.{name}", **facts)
            rows["got"] = described(outcome.error) if outcome.error else written(outcome.value)
        if verdict.kind != "right":
            rows["printed"] = " | ".join(outcome.printed.splitlines()[:MOST_LINES])
        self._table(rows | {"warning": outcome.warning})

    def _table(self, rows: dict[str, str]) -> None:
        named = {self._say(f"check.row.{key}"): text for key, text in rows.items() if text}
        for label, text in named.items():
            tell(f"{label:{max(map(len, named))}}  {text}", "  ")
