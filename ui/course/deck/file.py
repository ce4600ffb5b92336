"""A deck as a Markdown file, which can also be written by hand. The format is in docs/decks.md."""

import io
import json
import re
import unicodedata
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from ui.course.deck import advice, limits, model, pictures
from ui.course.deck.limits import Refusal
from ui.course.deck.model import Deck, Slide
from ui.course.deck.pictures import Pictures
from ui.state.cache import Progress

VERSION = 1
FIRST_LINE = f"<!-- Boundary Lab deck, version {VERSION} -->"
OPENING = re.compile(r"<!--\s*boundary lab deck,?\s*version\s*(\d{1,9})\s*-->", re.I)

# The lines that give a deck its shape. Any other line is a slide's text, and so on the projector. Hence notes
# and answers are known in many spellings.
LINES = {
    "notes": r"\s*#{2,6}\s*(?:(?:speaker|presenter)\S{0,2} )?(?:notes?|ghi chú)(?:\s*:(?P<notes_start>.*))?",
    "answer": r"\s*#{2,6}\s*(?:answer|reason|explanation|đáp án|giải thích)(?:\s*:(?P<answer_start>.*))?",
    "slide": r"##(?!#)\s*(?:\[(?P<tags>[^\]]*)(?P<closed>\])?)?(?P<heading>.*)",
    "options": r"\s*[-*+] ?\[(?P<tick>[ x]?)\](?!\()(?P<option>.*)",
    "scene": r"\[scene\]\((?P<link>.*)\)",
    "picture": r"!\[(?P<alt>.*)\](?:\[(?P<label>[^\[\]]*)\]|\((?P<inline>[^()]*)\))",
    "stored": r"\[(?P<defined>[^\[\]]+)\]:\s*(?P<address>data:.*)",
}
SHAPING = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in LINES.items()), re.I)
MOST_LINES = 4 * limits.LONGEST_TEXT  # of one slide: more than its three texts can have
TIME = re.compile(r"(\d{1,9}(?:\.\d{1,9})?) ?min|(\d{1,9}) ?s")


def _shaping(line: str) -> re.Match[str] | None:
    return SHAPING.fullmatch(unicodedata.normalize("NFC", line.rstrip()) if "#" in line else line.rstrip())


def _looks_shaping(line: str) -> bool:
    """Such a line of text is written behind one more backslash than it has."""
    return bool(_shaping(line.lstrip("\\")))


# Writing


def write(deck: Deck, kept: Mapping[str, str]) -> str:
    """`kept` has the deck's pictures. They stand at the end, so that the rest stays readable."""
    labels = {name: f"picture-{i}" for i, name in enumerate(filter(kept.__contains__, deck.pictures), 1)}
    blocks = [FIRST_LINE, f"# {deck.title}".strip()]
    blocks += [block for slide in deck.slides for block in _blocks(slide, labels) if block]
    blocks += [f"[{label}]: {kept[name]}" for name, label in labels.items()]
    return "\n\n".join(blocks) + "\n"


def _blocks(slide: Slide, labels: Mapping[str, str]) -> Iterator[str]:
    tags = [f"step {slide.name}" if slide.place else slide.kind]
    tags += ["off"] * (not slide.shown) + ["draft"] * bool(advice.fault(slide))
    tags += [f"{slide.minutes:f}".rstrip("0").rstrip(".") + " min"] * bool(slide.minutes)
    tags += [f"{slide.seconds} s"] * bool(slide.seconds)
    yield f"## [{', '.join(tags)}] {slide.heading.strip()}".strip()
    yield slide.scene and f"[scene]({slide.scene})"
    yield _written(slide.words)
    yield f"![{slide.alt}][{labels[slide.picture]}]" if slide.picture in labels else ""
    ticks = ["x" if i == slide.right else " " for i in range(len(slide.options))]
    yield "\n".join(
        f"- [{tick}] {text.strip()}".strip() for tick, text in zip(ticks, slide.options, strict=True)
    )
    for heading, text in ("### Answer", slide.answer), ("### Notes", slide.notes):
        yield from (heading, _written(text)) if text.strip() else ()


def _written(text: str) -> str:
    return "\n".join("\\" * _looks_shaping(line) + line for line in _trimmed(text).split("\n"))


def _trimmed(text: str) -> str:
    """An indent on the first line is kept: in Markdown it makes code."""
    return re.sub(r"\A\s*\n", "", text.rstrip())


# Reading


@dataclass
class _Block:
    """A slide's lines, sorted by what they are."""

    line: int
    slide: Slide
    draft: bool
    texts: dict[str, dict[int, str]] = field(default_factory=lambda: {"words": {}})  # the last is being read
    shaping: dict[str, list[tuple[int, re.Match[str]]]] = field(default_factory=dict)
    is_in_code: bool = False  # a fence is open, in which `##` starts a comment


@contextmanager
def _at(line: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise refusal.at(line) from None


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """With their numbers, as an editor counts them."""
    return enumerate((line.removesuffix("\n") for line in io.StringIO(text, newline=None)), 1)


def read(data: bytes, progress: Progress = lambda share: None) -> tuple[Deck, Pictures]:
    """Raises Refusal, which names the line of the first mistake that was met."""
    if len(data) > limits.FILE_MEGABYTES * 10**6:
        raise Refusal("large_file", most=limits.FILE_MEGABYTES)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise Refusal("not_unicode", data.count(b"\n", 0, error.start) + 1) from None
    title, blocks, stored = _sorted(text)
    found: Pictures = {}
    deck, read_picture = Deck(title), cache(pictures.from_address)
    for done, block in enumerate(blocks):
        progress(done / len(blocks))
        with _at(block.line):
            slide = _slide(block)
            for number, match in block.shaping.get("picture", ()):
                line, address = stored.get((match["label"] or "").casefold(), (number, match["inline"] or ""))
                with _at(line):
                    address = read_picture(address)
                found[name := pictures.checksum(address)] = address
                if len(found) > limits.MOST_PICTURES:
                    raise Refusal("many_pictures", number, most=limits.MOST_PICTURES)
                slide = model.checked_slide(slide._replace(picture=name, alt=match["alt"]))
            if slide.name in deck.names:
                raise Refusal("step_twice", name=slide.name)
            deck = deck.of([*deck.slides, slide])
    return model.checked(deck), found


def _sorted(text: str) -> tuple[str, list[_Block], dict[str, tuple[int, str]]]:
    """The title, the slides' blocks, and the stored pictures with their lines."""
    opening, _, _ = text.lstrip().partition("\n")
    start = text.count("\n", 0, len(text) - len(text.lstrip())) + 1
    if not (version := OPENING.match(opening)):
        raise Refusal("no_opening", start, first=FIRST_LINE)
    if int(version[1]) != VERSION:
        raise Refusal("newer" if int(version[1]) > VERSION else "no_opening", start, first=FIRST_LINE)
    title: str | None = None
    blocks: list[_Block] = []
    stored, size = {}, 0
    for number, line in lines_of(text.replace(version[0], "", 1)):
        with _at(number):
            size += 1 + len(line.partition("data:image/")[0])
            if size > 2 * limits.LARGEST:  # far past the limit, which is checked at the end
                raise Refusal("large_deck", most=limits.LARGEST // 1000)
            if blocks and number - blocks[-1].line > MOST_LINES:
                raise Refusal("long_text", blocks[-1].line, most=limits.LONGEST_TEXT)
            match = _shaping(line)
            if match and match["slide"] and match["tags"] is None and blocks and blocks[-1].is_in_code:
                match = None
            if match and match.lastgroup == "stored":
                stored[match["defined"].casefold()] = number, match["address"]
            elif match and match.lastgroup == "slide":
                if len(blocks) == limits.MOST_SLIDES:
                    raise Refusal("many_slides", most=limits.MOST_SLIDES)
                blocks.append(_begun(number, match))
            elif blocks:
                _take(blocks[-1], number, line, match)
            elif title is None and line.startswith("#") and not match:
                if len(title := line[1:].strip()) > limits.LONGEST_LINE:
                    raise Refusal("long_line", most=limits.LONGEST_LINE)
            elif line.strip():
                raise Refusal("before_slides")
    return title or "", blocks, stored


def _begun(number: int, match: re.Match[str]) -> _Block:
    first, *tags = (" ".join(tag.lower().split()) for tag in (match["tags"] or "text").split(","))
    kind, _, name = first.partition(" ")
    if kind not in model.KINDS or bool(name) != (kind == "step") or (match["tags"] and not match["closed"]):
        raise Refusal("unknown_kind", kind=first[: limits.LONGEST_LINE])
    times: dict[str, Any] = {}
    for tag in tags:
        if time := TIME.fullmatch(tag):
            times |= {"minutes": float(time[1])} if time[1] else {"seconds": int(time[2])}
        elif tag not in ("off", "draft"):
            raise Refusal("unknown_tag", tag=tag[: limits.LONGEST_LINE])
    if "seconds" in times and "seconds" not in model.KINDS[kind]:
        raise Refusal("no_place_for.seconds")
    slide = Slide(kind, name or "own-0", "off" not in tags, match["heading"].strip(), **times)
    return _Block(number, model.checked_slide(slide), "draft" in tags)


def _take(block: _Block, number: int, line: str, match: re.Match[str] | None) -> None:
    what = match and match.lastgroup
    if not (match and what):
        block.is_in_code ^= line.startswith("```")
        if "options" in block.shaping and list(block.texts) == ["words"]:
            block.texts["answer"] = {}  # what follows the options gives the answer away
        next(reversed(block.texts.values()))[number] = line.removeprefix("\\" * _looks_shaping(line))
    elif what not in ("notes", *model.KINDS[block.slide.kind]):
        raise Refusal(f"no_place_for.{what}")
    elif "".join(block.texts.get(what, {}).values()).strip() or (what in block.shaping and what != "options"):
        raise Refusal("twice")
    elif what in ("notes", "answer"):
        block.texts.pop(what, None)
        block.texts[what] = {number: (match[f"{what}_start"] or "").strip()}
    else:
        block.shaping.setdefault(what, []).append((number, match))


def _slide(block: _Block) -> Slide:
    """Without its picture."""
    fields: dict[str, Any] = {
        name: _trimmed("\n".join(lines.values())) for name, lines in block.texts.items()
    }
    for number, match in block.shaping.get("scene", ()):
        with _at(number):
            fields["scene"] = model.scene_of(model.record_in(match["link"]))
    if options := block.shaping.get("options"):
        ticked = [i for i, (_, match) in enumerate(options) if match["tick"].strip()]
        if len(ticked) > 1 or not (ticked or block.draft):
            raise Refusal("no_right_option", options[ticked[1] if ticked else 0][0])
        texts = tuple(match["option"].strip() for _, match in options)
        fields |= {"options": texts, "right": next(iter(ticked), model.UNMARKED)}
    slide = block.slide._replace(**fields)
    if slide.kind == "scene" and not slide.scene:
        raise Refusal("no_scene")
    if slide.kind != "step":  # the same at every reading, since it is an address
        slide = slide._replace(name=f"own-{zlib.crc32(repr(slide).encode()):08x}{block.line % 16**4:04x}")
    if not block.draft and (fault := advice.fault(model.checked_slide(slide))):
        lines = [(number, line) for text in block.texts.values() for number, line in text.items()]
        raise fault.at(next((n for n, line in lines if str(fault.values.get("mark", "\n")) in line), 0))
    return model.checked_slide(slide)
