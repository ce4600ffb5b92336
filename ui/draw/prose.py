"""Markdown and LaTeX as HTML and MathML, which a browser draws with no script.

The Markdown may be anybody's: raw HTML stays text, no picture is fetched, and a link leads only to the web.
"""

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from typing import Any
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from ui.words.text import Html, literal

# Of what the converter writes, only these are kept: LaTeX can ask for links, classes and styles too.
ATTRIBUTES = {
    *("accent", "columnalign", "display", "displaystyle", "fence", "form", "linethickness", "lspace"),
    *("mathvariant", "maxsize", "minsize", "rspace", "scriptlevel", "stretchy", "width"),
}
# As KaTeX spells two environments and a decimal comma, and as the converter does.
SPELLINGS = {"{aligned}": "{align*}", "{gathered}": "{matrix}", "{,}": r"\text{,}"}
MINUS, CLOSING = "&#x02212;", ("&#x00029;", "]", "&#x0007C;")  # as the converter writes − and ) ] |

# Ten macros that each repeat the last one would fill the server's memory.
DEFINITION = re.compile(r"\\(def|DeclareMathOperator|newcommand|newenvironment)")
# What Markdown would take for markup: within a line, and at its start.
MARKUP = re.compile(r"[\\`*$\[]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|<(?=\S+>)|^[#>+=~|-]")


@lru_cache(4096)
def formula(latex: str, display: bool = True) -> Html:
    plain = re.sub(r"\\\\\[[\d.]+em\]", r"\\\\", latex)
    plain = re.sub(r"(\\ln|\\log_2) (?!\()", r"\1\\, ", plain)  # the converter leaves no gap after a name
    for theirs, ours in SPELLINGS.items():
        plain = plain.replace(theirs, ours)
    if not DEFINITION.search(plain):
        with suppress(Exception):  # the converter's errors share no other base
            return Html(_written(convert_to_element(plain, display="block" if display else "inline")))
    return Html(f"<code class=bad-formula>{html.escape(latex)}</code>")


def _written(element: Element) -> str:
    for before, sign in pairwise(element):
        if sign.text == MINUS and before.tag == "mo" and before.text not in CLOSING:
            sign.set("form", "prefix")  # it belongs to the number, and takes no space
    kept = "".join(f' {name}="{html.escape(value)}"' for name, value in element.items() if name in ATTRIBUTES)
    inside = html.escape(html.unescape(element.text or ""), quote=False) + "".join(map(_written, element))
    return f"<{element.tag}{kept}>{inside}</{element.tag}>"


def code(source: str) -> Html:
    """Python, which scrolls and does not wrap."""
    coloured = highlight(source, PythonLexer(), HtmlFormatter(nowrap=True))
    size = f"--columns:{max(map(len, source.splitlines()))}; --rows:{len(source.splitlines())}"
    return Html(f'<pre class="code" tabindex="0" style="{size}"><code>{coloured}</code></pre>')


def _math(latex: str, options: dict[str, Any]) -> str:
    return formula(latex, options["display_mode"])


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(re.match(r"#|https?://|mailto:", url, re.I))


def _link(renderer: RendererHTML, tokens: list[Token], at: int, options: Any, env: Any) -> str:
    """A link that is not to a term opens beside the lesson."""
    if not str(tokens[at].attrs["href"]).startswith("#"):
        tokens[at].attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
    return renderer.renderToken(tokens, at, options, env)


_markdown = _Markdown("commonmark", {"html": False}).enable("table").disable("image")
# With no digit beside a dollar sign, "$5 or $10" is no formula.
_markdown.use(dollarmath_plugin, allow_labels=False, allow_digits=False, double_inline=True, renderer=_math)
_markdown.add_render_rule("link_open", _link)


@lru_cache(1024)
def paragraphs(markdown: str) -> Html:
    return Html(_markdown.render(markdown).strip())


def line(markdown: str) -> Html:
    return Html(_markdown.renderInline(markdown))


def escaped(text: str) -> str:
    """Markdown for a line of plain text. Unlike `literal`, it stays easy to read and to edit."""
    return re.sub(r"^(\d+)(?=[.)](\s|$))", r"\1\\", MARKUP.sub(r"\\\g<0>", text))


def _pieces(markdown: str, inline: bool) -> Iterator[Token]:
    for block in _markdown.parseInline(markdown) if inline else _markdown.parse(markdown):
        yield from block.children if block.children is not None else [block]


@lru_cache(1024)
def plain(markdown: str) -> str:
    """A line with no markup. A formula stays as its LaTeX."""
    texts = (" " if piece.type.endswith("break") else piece.content for piece in _pieces(markdown, True))
    return " ".join("".join(texts).split())


def for_streamlit(markdown: str, inline: bool = False) -> str:
    """Its text, formulas and emphasis alone. Streamlit's own Markdown would also fetch pictures."""

    def written(piece: Token) -> str:
        if piece.type.startswith("math"):
            return "\u2060$" + " ".join(piece.content.replace("$", "").split()) + "$\u2060"
        if piece.tag in ("em", "strong"):
            return "*" * len(piece.markup)
        if piece.type.endswith("break") or piece.type in ("paragraph_close", "heading_close", "tr_close"):
            return "\n\n"
        if piece.type in ("fence", "code_block"):
            return "".join(literal(row) + "\n\n" for row in piece.content.split("\n"))
        before, after = (" " * end.isspace() for end in (piece.content[:1], piece.content[-1:]))
        marks = {"list_item_open": "• ", "td_close": " ", "th_close": " "}
        return marks.get(piece.type, before + literal(piece.content) + after)

    return "".join(map(written, _pieces(markdown, inline))).strip()
