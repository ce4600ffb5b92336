"""A deck is a title and a list of slides. Neither ever changes: an edit returns another deck."""

import re
import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from ui.course.deck import limits
from ui.course.deck.limits import Refusal
from ui.state import links, registry
from ui.state.record import Record
from ui.state.settings import pack, unpack
from ui.steps import outline
from ui.steps.outline import Place

VERSION = 1
UNMARKED = -1  # no option has been marked as right
OWN_NAME = re.compile(r"own-[0-9a-f]{1,12}")

# What each kind of slide has, besides its name, its switch, a heading, words, notes and minutes.
KINDS = {
    "step": ("answer", "seconds"),
    "title": ("picture", "alt"),
    "text": ("picture", "alt"),
    "scene": ("scene",),
    "question": ("options", "right", "answer", "seconds"),
}


class Slide(NamedTuple):
    """Its texts are Markdown. Where a step's text is empty, the course's own stands."""

    kind: str
    name: str  # its address: a step's name, or `own-…`
    shown: bool = True
    heading: str = ""
    words: str = ""
    answer: str = ""  # what comes with the answer: a step's second heading, or a question's reason
    notes: str = ""
    minutes: float = 0  # if the lecturer has overruled the estimate
    seconds: int = 0  # the countdown in a room
    options: tuple[str, ...] = ()
    right: int = UNMARKED  # a position among the options
    scene: str = ""  # a page and its query
    picture: str = ""  # its checksum: the picture itself is kept beside the deck
    alt: str = ""

    @property
    def place(self) -> Place | None:
        return outline.find(self.name)

    @property
    def choices(self) -> tuple[str, ...]:
        """The options that are filled in."""
        return tuple(filter(None, map(str.strip, self.options)))

    @property
    def right_choice(self) -> str:
        return "".join(self.options[self.right : self.right + 1]).strip()

    @property
    def can_be_asked(self) -> bool:
        step = self.place and self.place.step
        return bool(step.ask or step.exercise) if step else self.kind == "question"


class Deck(NamedTuple):
    title: str = ""
    slides: tuple[Slide, ...] = ()

    @property
    def names(self) -> list[str]:
        return [slide.name for slide in self.slides]

    @property
    def pictures(self) -> list[str]:
        return list(dict.fromkeys(slide.picture for slide in self.slides if slide.picture))

    def find(self, name: str) -> Slide | None:
        return next((slide for slide in self.slides if slide.name == name), None)

    def of(self, slides: Iterable[Slide]) -> "Deck":
        return self._replace(slides=tuple(slides))

    def edited(self, name: str, /, **fields: Any) -> "Deck":
        return self.of(slide._replace(**fields) if slide.name == name else slide for slide in self.slides)

    def without(self, name: str) -> "Deck":
        return self.of(slide for slide in self.slides if slide.name != name)

    def inserted(self, new: Sequence[Slide], beside: str, before: bool = False) -> "Deck":
        """After that slide, or `before` it. At the end, if there is no such slide."""
        at = self.names.index(beside) + (not before) if beside in self.names else len(self.slides)
        return self.of([*self.slides[:at], *new, *self.slides[at:]])

    def ordered(self, names: Sequence[str]) -> "Deck":
        """These slides share their places out anew, in this order. Any other keeps its own."""
        moved = filter(None, map(self.find, dict.fromkeys(names)))
        return self.of(next(moved) if slide.name in names else slide for slide in self.slides)

    def switched(self, shown: Mapping[str, bool]) -> "Deck":
        return self.of(
            slide._replace(shown=bool(shown.get(slide.name, slide.shown))) for slide in self.slides
        )

    def for_students(self) -> "Deck":
        return self.of(slide._replace(notes="") for slide in self.slides if slide.shown)


def steps(places: Iterable[Place]) -> tuple[Slide, ...]:
    """With those of the main path switched on."""
    return tuple(Slide("step", place.step.name, not place.step.deeper) for place in places)


def own(kind: str, **fields: Any) -> Slide:
    return Slide(kind, f"own-{secrets.token_hex(4)}", **fields)


def scene_of(record: Record) -> str:
    return f"{record.page}?{urlencode(links.query_of(record))}"


def record_in(link: str) -> Record:
    """The settings in a slide's scene, or in a whole link to it. Raises Refusal."""
    try:
        parts = urlsplit(link.strip())
        page = registry.LESSONS[registry.LESSONS.index(parts.path.rstrip("/").rpartition("/")[2])]
        return links.whole(registry.record_of(page), dict(parse_qsl(parts.query)))
    except ValueError:
        raise Refusal("bad_scene") from None


def checked_slide(slide: Slide) -> Slide:
    """Raises Refusal."""
    if slide.kind == "step" and not slide.place:
        raise Refusal("no_such_step", name=slide.name[: limits.LONGEST_LINE])
    if slide.kind != "step" and not OWN_NAME.fullmatch(slide.name):
        raise Refusal("damaged")
    for field in {field for fields in KINDS.values() for field in fields} - set(KINDS[slide.kind]):
        if getattr(slide, field) != Slide._field_defaults[field]:
            raise Refusal("damaged")
    if slide.answer and slide.place and not slide.place.step.ask:
        raise Refusal("no_place_for.answer")
    if slide.seconds and not slide.can_be_asked:
        raise Refusal("no_place_for.seconds")
    for line in (slide.heading, slide.alt, *slide.options, slide.answer * bool(slide.place)):
        if len(line) > limits.LONGEST_LINE or "\n" in line:
            raise Refusal("long_line", most=limits.LONGEST_LINE)
    if max(map(len, (slide.words, slide.answer, slide.notes))) > limits.LONGEST_TEXT:
        raise Refusal("long_text", most=limits.LONGEST_TEXT)
    if len(slide.options) > limits.MOST_OPTIONS or not UNMARKED <= slide.right < limits.MOST_OPTIONS:
        raise Refusal("many_options", most=limits.MOST_OPTIONS)
    if not (0 <= slide.minutes <= limits.MOST_MINUTES and 0 <= slide.seconds <= limits.MOST_SECONDS):
        raise Refusal("long_time", minutes=limits.MOST_MINUTES, seconds=limits.MOST_SECONDS)
    return slide


def checked(deck: Deck) -> Deck:
    """Raises Refusal if the deck could not be kept, or not be read again."""
    if len(deck.slides) > limits.MOST_SLIDES:
        raise Refusal("many_slides", most=limits.MOST_SLIDES)
    if len(deck.pictures) > limits.MOST_PICTURES:
        raise Refusal("many_pictures", most=limits.MOST_PICTURES)
    if len(deck.title) > limits.LONGEST_LINE or "\n" in deck.title:
        raise Refusal("long_line", most=limits.LONGEST_LINE)
    if len(set(deck.names)) < len(deck.slides):
        raise Refusal("damaged")
    for slide in deck.slides:
        checked_slide(slide)
    try:
        unpack(encode(deck), list, limits.LARGEST)
    except ValueError:
        raise Refusal("large_deck", most=limits.LARGEST // 1000) from None
    return deck


def encode(deck: Deck | None) -> str:
    """For a link, and for the browser's storage. The format is in docs/decks.md."""
    assert deck is not None
    slides = [
        {
            field: value
            for field, value in slide._asdict().items()
            if value != Slide._field_defaults.get(field)
        }
        for slide in deck.slides
    ]
    return pack([VERSION, deck.title, slides])


def decode(text: str) -> Deck:
    """Raises ValueError."""
    return unpack(text, _deck, limits.LARGEST)


def _deck(saved: Any) -> Deck:
    version, title, slides = saved
    if version != VERSION or len(slides) > limits.MOST_SLIDES:
        raise ValueError("not a deck of this version")
    return checked(Deck(_text(title), tuple(_slide(Slide(**fields)) for fields in slides)))


def _slide(saved: Slide) -> Slide:
    texts = ("kind", "name", "heading", "words", "answer", "notes", "scene", "picture", "alt")
    slide = saved._replace(
        shown=bool(saved.shown),
        minutes=float(saved.minutes),
        seconds=int(saved.seconds),
        options=tuple(map(_text, saved.options)),
        right=int(saved.right),
        **{field: _text(getattr(saved, field)) for field in texts},
    )
    if not re.fullmatch(r"[0-9a-f]{0,16}", slide.picture):
        raise ValueError("not a picture")
    return slide._replace(scene=scene_of(record_in(slide.scene))) if slide.kind == "scene" else slide


def _text(saved: Any) -> Any:
    if not isinstance(saved, str) or "\r" in saved:
        raise ValueError("not text")
    return saved
