"""HTML from Jinja templates, which escape every value that is not `Html` already."""

import re
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import escape

from ui.words.text import ROOT, Html

IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[^"]+\.mjs)";', re.M)
EXPORT = re.compile(r"^export (?:async )?(?:class|const|function) (\w+)", re.M)

_templates = Environment(
    loader=FileSystemLoader(ROOT / "ui"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_compiling = threading.Lock()


@cache
def _compiled(template: str) -> Template:
    with _compiling:  # or a class that arrives together compiles it once for each student
        return _templates.get_template(template)


def render(template: str, /, **values: object) -> Html:
    """A whole template, by its path under `ui/`."""
    return Html(_compiled(template).render(values))


@cache
def macro(template: str, name: str) -> Callable[..., Html]:
    """One macro of a template, as a function."""
    call = getattr(_compiled(template).module, name)
    return lambda *values, **named: Html(call(*values, **named))


def join(*pieces: str, between: str = "") -> Html:
    """One after the other. `+` would give plain text, which a template escapes."""
    safe = [piece if isinstance(piece, Html) else str(escape(piece)) for piece in (between, *pieces)]
    return Html(safe[0].join(safe[1:]))


def embedded(tag: str, code: str) -> Html:
    """A `style` or `script` element around code of our own."""
    return macro("draw/readout.html.jinja", "tagged")(tag, Html(code), "")


def with_imports(module: Path, read: Callable[[Path], str] = lambda path: path.read_text("utf-8")) -> str:
    """A script that is served from no folder. Each module that it imports stands before it, once.

    Modules import names in braces, and export each where it is declared.
    """
    variables: dict[Path, str] = {}
    before: list[str] = []

    def linked(path: Path) -> str:
        return IMPORT.sub(lambda m: f"const {m[1]} = {variable((path.parent / m[2]).resolve())};", read(path))

    def variable(path: Path) -> str:
        if path not in variables:
            code = linked(path)
            variables[path], names = f"module{len(variables)}", ", ".join(EXPORT.findall(code))
            body = re.sub("^export ", "", code, flags=re.M)
            before.append(f"const {variables[path]} = (() => {{\n{body}return {{ {names} }};\n}})();\n")
        return variables[path]

    own = linked(module)
    return "".join([*before, own])
