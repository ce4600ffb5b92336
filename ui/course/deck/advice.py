"""What the editor has to say about a slide: its faults, and what it lacks now that others were cut."""

import re
from functools import cache, lru_cache

from ui.course.deck import rewording
from ui.course.deck.limits import Refusal
from ui.course.deck.model import Deck, Slide
from ui.draw import prose
from ui.steps import glossary, outline
from ui.steps.outline import Place
from ui.words.text import PLACEHOLDER, Text


def fault(slide: Slide) -> Refusal | None:
    """The editor keeps such a slide, as a draft. In a file that does not call it one, it is a mistake."""
    if slide.place and (marks := rewording.unknown_marks(slide.place, slide.words)):
        return Refusal("unknown_mark", mark=marks[0])
    if mark := PLACEHOLDER.search(" ".join([slide.heading, slide.answer, slide.notes]) * bool(slide.place)):
        return Refusal("stray_mark", mark=mark[0])
    if slide.kind != "question":
        return None
    if len(slide.choices) < 2:
        return Refusal("few_options")
    if len(set(slide.choices)) < len(slide.choices):
        return Refusal("same_options")
    return None if slide.right_choice else Refusal("no_right_option")


def recap(place: Place, deck: Deck) -> tuple[str, ...]:
    """Of a summary's sentences, those whose steps are shown."""
    return tuple(name for name in place.step.recap if (slide := deck.find(name)) and slide.shown)


def played(deck: Deck) -> list[Slide]:
    """Those that are switched on, apart from unfinished questions and summaries of nothing."""

    def is_whole(slide: Slide) -> bool:
        if slide.place and slide.place.step.recap:
            return bool(recap(slide.place, deck))
        return slide.kind != "question" or not fault(slide)

    return [slide for slide in deck.slides if slide.shown and is_whole(slide)]


def remarks(deck: Deck, language: str) -> dict[str, list[str]]:
    """Markdown, for each slide that is switched on."""
    t, names = Text("course/deck", language), set(deck.names)
    said: dict[str, list[str]] = {}
    told: set[str] = set()  # A word as common as "model" is worth one remark, and one wherever it is linked.
    for slide in (slide for slide in deck.slides if slide.shown):
        said[slide.name] = own = []
        if found := fault(slide):
            own += [found.message(language) + f" {t('left_out')}" * (slide.kind == "question")]
        if not (place := slide.place):
            continue
        if place.step.recap and not recap(place, deck):
            own += [t("nothing_to_recap")]
        for term in _terms(place, text := _said(slide, place, language), language):
            if term in told and term not in glossary.LINK.findall(text):
                continue
            told.add(term)
            teacher = _teachers()[term]
            # A term of a lesson that the deck does not touch was taught on another day.
            if teacher.step.name not in said and (
                teacher.step.name in names or teacher.lesson == place.lesson
            ):
                there = deck.find(teacher.step.name)
                why = "term_later" if there and there.shown else "term_cut"
                own += [t(why, term=_name(term, language), step=teacher.heading(language))]
    return said


@cache
def _teachers() -> dict[str, Place]:
    """For each term, the step that explains it: the first that links to it, on the main path if any does."""
    found: dict[str, Place] = {}
    for place in sorted(outline.everything(), key=lambda place: place.step.deeper):
        for term in glossary.LINK.findall(" ".join(rewording.texts(place, "en"))):
            found.setdefault(term, place)
    return found


def _name(term: str, language: str) -> str:
    return Text(glossary.homes()[term], language).plain(f"term.{term}.name")


def _said(slide: Slide, place: Place, language: str) -> str:
    """The step's headings and words, which are the texts that the lecturer can mend."""
    ours = rewording.ours(place, language)
    return " ".join(getattr(slide, field).strip() or ours[field] for field in ours if field != "notes")


@lru_cache(1024)
def _terms(place: Place, text: str, language: str) -> list[str]:
    """Those that the step links to, and those of its own lesson that it names after they were explained."""
    linked, said, lesson = glossary.LINK.findall(text), prose.plain(text), outline.places(place.lesson)
    before = [other for other in lesson[: lesson.index(place)] if place.step.deeper or not other.step.deeper]
    return [
        term
        for term, teacher in _teachers().items()
        if (term in linked and teacher != place)
        or (teacher in before and re.search(rf"\b{re.escape(_name(term, language))}\b", said, re.I))
    ]
