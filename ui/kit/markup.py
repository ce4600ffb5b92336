"""HTML from Jinja templates, which escape every value that is not `Html` already."""

from collections.abc import Callable
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import escape

from ui.app.text import ROOT, Html

_templates = Environment(
    loader=FileSystemLoader(ROOT / "ui"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def render(template: str, /, **values: object) -> Html:
    """A whole template, by its path under `ui/`."""
    return Html(_templates.get_template(template).render(values))


@cache
def macro(template: str, name: str) -> Callable[..., Html]:
    """One macro of a template, as a function."""
    call = getattr(_templates.get_template(template).module, name)
    return lambda *values, **named: Html(call(*values, **named))


def join(*pieces: str, between: str = "") -> Html:
    """One after the other. `+` would give plain text, which a template escapes."""
    return Html(escape(between).join(pieces))


def embedded(tag: str, code: str) -> Html:
    """A `style` or `script` element around code of our own."""
    return macro("kit/readout.html.jinja", "tagged")(tag, Html(code), "")
