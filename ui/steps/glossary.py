"""The terms of the course. Each is defined in the file of the part in which it first appears."""

import re
from functools import cache

from ui.steps import outline
from ui.words.text import LANGUAGES, Text, templates

LINK = re.compile(r"\]\(#([\w-]+)\)")


@cache
def homes() -> dict[str, str]:
    """For each term, the folder that defines it."""
    parts = [folder for folders in outline.PARTS.values() for folder in folders]
    keys = [(key.split("."), part) for part in parts for key in templates(part, "en")]
    return {key[1]: part for key, part in keys if key[0] == "term"}


def entries(html: str, language: str) -> dict[str, dict[str, str]]:
    """The terms that this text links to: each one's name here and in the other language, and its meaning."""
    other = next(name for name in LANGUAGES if name != language)

    def entry(term: str) -> dict[str, str]:
        here, there = (Text(homes()[term], name) for name in (language, other))
        name, translated = here.plain(f"term.{term}.name"), there.plain(f"term.{term}.name")
        beside = "" if name.casefold() == translated.casefold() else translated
        return {"name": name, "beside": beside, "other": other, "meaning": here.plain(f"term.{term}.meaning")}

    return {term: entry(term) for term in re.findall(r'href="#([\w-]+)"', html) if term in homes()}


def without_links(markdown: str) -> str:
    """For paper and for other pages, where a term cannot be opened."""
    return re.sub(r"\[([^\[\]]+)" + LINK.pattern, r"\1", markdown)
