"""The words of a feature in one language, with numbers and visitors' text put into them safely.

A feature's words are `en.toml` and `vi.toml` in its folder. A key that they lack is looked up in the folders
above it. A template holds placeholders: `<<name>>`, or `<<name:spec>>` with a Python format spec.
Two more specs: `(.2f` puts a negative number in brackets, and `row|rows` picks a word by the number.
"""

import html
import math
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

LANGUAGES = ("vi", "en")
ROOT = Path(__file__).parents[2]
COMMON = ""  # the folder `ui` itself
PLACEHOLDER = re.compile(r"<<(\w+)(?::([^>]+))?>>")
_FORMULA = re.compile(r"(\$\$.+?\$\$|\$.+?\$)", re.S)
_SWAP_MARKS = str.maketrans(",.", ".,")
# Streamlit turns these into emoji, arrows and links even when they are escaped. A word joiner stops it.
_REWRITTEN = re.compile(r":(?=[\w+-]+:|//)|www(?=\.)|@|(?<!\S)(?:[<>~-](?=[=>-](?!\S))|<(?=->))", re.I)
_WHOLE, _NUMBER = int | np.integer, int | float | np.number | None
_DIRECTION = re.compile("[\u202a-\u202e\u2066-\u2069]")


class Rendered(str):
    """Text that came from a template. It is not escaped again when it goes into another."""


class Html(Rendered):
    """Markup that is safe as it is. Jinja escapes any other text."""

    def __html__(self) -> str:
        return self


def _contained(text: object) -> str:
    """Controls that turn the direction of writing would turn our own sentence too, so they are spelt out."""
    return _DIRECTION.sub(lambda mark: f"[U+{ord(mark[0]):04X}]", str(text))


def literal(text: object) -> str:
    """Markdown that shows this text exactly as it is."""
    joined = _REWRITTEN.sub("\\g<0>\u2060", " ".join(_contained(text).split()))
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", joined)


def tag_free(text: object) -> Html:
    """HTML or Plotly text that shows this text exactly as it is."""
    return Html(html.escape(_contained(text), quote=False).replace("$", "&#36;").replace("%{", "%&#123;"))


def displayed(latex: str) -> str:
    """Markdown for a formula on a line of its own."""
    return f"$$\n{latex}\n$$"


def _latex_text(text: object) -> str:
    special = {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}
    return r"\text{" + re.sub(r"[\\^~#$%&_{}]", lambda m: special.get(m[0], "\\" + m[0]), str(text)) + "}"


@cache
def _python_spec(spec: str, whole: bool) -> str:
    spec = spec.removeprefix("(") or (",d" if whole else ".10g")
    return spec if spec.endswith("d") else re.sub(r"^\+?", r"\g<0>z", spec)  # z: never -0.00


@cache
def _around_formulas(template: str) -> list[str]:
    """Words and formulas in turn."""
    return _FORMULA.split(template)


@cache
def _parsed(template: str) -> tuple[str, list[tuple[str, str, str]]]:
    """The opening words; then each placeholder's name, its spec, and the words after it."""
    opening, *rest = (part or "" for part in PLACEHOLDER.split(template))
    return opening, list(zip(rest[::3], rest[1::3], rest[2::3], strict=True))


@cache
def _with_tags(template: str) -> str:
    return re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", template)


@cache
def folders(language: str) -> dict[str, Path]:
    """The file of each folder that has words, by the folder's path under `ui`."""
    files = (ROOT / "ui").rglob(f"{language}.toml")
    return {"/".join(path.parent.relative_to(ROOT / "ui").parts): path for path in files}


@cache
def templates(folder: str, language: str) -> dict[str, str]:
    """A folder's own words, with their tables flattened to dotted keys."""

    def flatten(table: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
        for key, value in table.items():
            if isinstance(value, dict):
                yield from flatten(value, f"{prefix}{key}.")
            else:
                yield prefix + key, value.strip()

    file = folders(language).get(folder)
    return dict(flatten(tomllib.loads(file.read_text("utf-8")), "")) if file else {}


@cache
def _within_reach(folder: str, beside: str, language: str) -> dict[str, str]:
    paths = [name.split("/") for name in (beside, folder)]
    chain = ["/".join(path[:depth]) for path in paths for depth in range(1, len(path) + 1)]
    return {
        key: text
        for name in (COMMON, *filter(None, chain))
        for key, text in templates(name, language).items()
    }


@dataclass(frozen=True)
class Text:
    """Pick the method by where the text goes."""

    folder: str
    language: str
    beside: str = ""  # another folder to look in: a step uses the words of the page whose picture it shows

    def __call__(self, key: str, /, **values: object) -> Rendered:
        """Markdown, which may hold formulas between dollar signs."""
        filled = (
            self._fill(part, values, _latex_text if i % 2 else literal, latex=bool(i % 2))
            for i, part in enumerate(_around_formulas(self.template(key)))
        )
        return Rendered("".join(filled))

    def fill_marks(
        self, markdown: str, values: Mapping[str, object], is_known: Callable[[re.Match[str]], bool]
    ) -> str:
        """The same for a visitor's own Markdown, in which only the known placeholders are filled."""

        def fill(part: str, latex: bool) -> str:
            escape = _latex_text if latex else literal
            return PLACEHOLDER.sub(
                lambda mark: self._fill(mark[0], values, escape, latex) if is_known(mark) else mark[0], part
            )

        return "".join(fill(part, bool(i % 2)) for i, part in enumerate(_FORMULA.split(markdown)))

    def latex(self, key: str, /, **values: object) -> Rendered:
        """A formula for `st.latex`."""
        return Rendered(self._fill(self.template(key), values, _latex_text, latex=True))

    def html(self, key: str, /, **values: object) -> Html:
        """For readouts and for text inside Plotly figures. `**bold**` is the only markup."""
        return Html(self._fill(_with_tags(self.template(key)), values, tag_free))

    def plain(self, key: str, /, **values: object) -> str:
        """For places that interpret nothing: options, text alternatives, files."""
        return self._fill(self.template(key).replace("**", ""), values, _contained)

    def template(self, key: str) -> str:
        """The text before anything is put into it."""
        if key.startswith("page.") and not self.has(key):  # a lesson names itself
            return templates(key.replace("page.", "lessons/"), self.language)["name"]
        return _within_reach(self.folder, self.beside, self.language)[key]

    def has(self, key: str) -> bool:
        return key in _within_reach(self.folder, self.beside, self.language)

    def number(self, value: float | None, spec: str = "", *, latex: bool = False) -> str:
        """A number with this language's decimal mark. None is the word "undefined"."""
        if value is None:
            return _latex_text(self.template("undefined")) if latex else self.template("undefined")
        if not math.isfinite(value):
            if math.isnan(value):
                return r"\text{NaN}" if latex else "NaN"
            return ("-" if value < 0 else "") + (r"\infty" if latex else "∞")
        shown = format(value, _python_spec(spec, isinstance(value, _WHOLE)))
        if self.language == "vi":
            shown = shown.translate(_SWAP_MARKS)
        if latex:
            shown = re.sub(r"e\+?(-?)0*(\d+)", r" \\cdot 10^{\1\2}", shown.replace(",", "{,}"))
            shown = shown.replace("%", r"\%")
        return f"({shown})" if shown[0] == "-" and spec.startswith("(") else shown

    def term(self, value: float | None, spec: str = "") -> Rendered:
        """A number for a formula, when its format is not known in the template."""
        return Rendered(self.number(value, spec, latex=True))

    def _fill(
        self, template: str, values: Mapping[str, Any], escape: Callable[[object], str], latex: bool = False
    ) -> str:
        filled, placeholders = _parsed(template)
        for name, spec, words in placeholders:
            value = values[name]
            if "|" in spec:
                shown = spec.split("|")[int(value != 1)]
            elif isinstance(value, _NUMBER):
                shown = self.number(values[name], spec, latex=latex)
            else:
                shown = value if isinstance(value, Rendered) else escape(value)
            filled += shown + words
        return filled
