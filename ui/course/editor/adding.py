"""The menu that adds slides after the one in hand."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from ui.course.deck import aiken, limits, model, slides
from ui.course.deck.limits import Refusal
from ui.course.deck.model import Deck, Slide
from ui.course.editor import changes
from ui.host.session import Control, mine
from ui.kit import widgets
from ui.state.settings import Setting, remembered
from ui.steps import outline
from ui.words.text import Text

LONGEST_PASTE = 60_000  # characters: some 300 questions
NEW = {"title": {}, "text": {}, "question": {"options": ("", "")}}

_more, _part, _step = (mine(Setting("", name=f"deck_{name}")) for name in ("more", "part", "step"))
_added = mine(Setting(0, name="deck_added"))  # in the menu's key, so that it closes
_pasted = mine(remembered("", str, "deck_pasted", largest=4 * LONGEST_PASTE + 2))
_link = mine(remembered("", str, "plan_link"))


def menu(t: Text, name: str, deck: Deck) -> None:
    def button(
        key: str, label: str, make: Callable[[], Sequence[Slide]], box: Control[str] | None = None
    ) -> None:
        def add() -> None:
            with changes.refusals("adding"):
                changes.insert(name, make())
                _added.set(_added.value + 1)
                if box:
                    box.forget()

        st.button(label, key=f"deck-add-{key}", on_click=add)

    with st.popover(t("add.button"), key=f"deck-adding-{_added.value}"), st.container(key="deck-menu-add"):
        with st.container(horizontal=True, gap="xsmall"):
            for kind, fields in NEW.items():
                label = Text("course/deck", t.language)(f"kind.{kind}")
                button(kind, label, partial(lambda kind, fields: [model.own(kind, **fields)], kind, fields))
        more = widgets.buttons(
            _more, t("add.more"), lambda m: t.plain(f"add.{m}"), ["steps", "aiken", "scene"]
        )
        if more == "steps" and _choose_steps(t, deck):
            button("steps", t("add.steps_button"), lambda: _chosen_steps(deck))
        if more == "aiken":
            widgets.lines(
                _pasted, t("add.aiken_label"), LONGEST_PASTE, placeholder=t.plain("add.aiken_example")
            )
            button("aiken", t("add.aiken_button"), lambda: aiken.read(_pasted.value), _pasted)
        if more == "scene":
            st.markdown(t("add.scene_about"))
            widgets.text(_link, t("add.scene_link"), max_chars=limits.LARGEST // 10, autocomplete="off")
            button("scene", t("add.scene_button"), _linked_scene, _link)
        changes.tell_refusal(t, "adding")


def _lacking(deck: Deck) -> dict[str, list[outline.Place]]:
    """The steps that are not in the deck, by their parts."""
    parts: dict[str, list[outline.Place]] = {}
    for place in outline.everything():
        if not deck.find(place.step.name):
            parts.setdefault(place.part, []).append(place)
    return parts


def _choose_steps(t: Text, deck: Deck) -> bool:
    def part_name(part: str) -> str:
        first = parts[part][0]
        return f"{t.plain(f'lesson.{first.lesson}')}: {first.text(t.language).plain('part')}"

    if not (parts := _lacking(deck)):
        st.markdown(t("add.no_steps"))
        return False
    places = parts[widgets.menu(_part, t("add.part"), part_name, list(parts))]
    names = {"": t.plain("add.whole_part")} | {place.step.name: place.heading(t.language) for place in places}
    widgets.menu(_step, t("add.step"), names.__getitem__, list(names))
    return True


def _chosen_steps(deck: Deck) -> Sequence[Slide]:
    parts = _lacking(deck)
    places = parts.get(_part.value) or next(iter(parts.values()))
    if any(place.step.name == _step.value for place in places):
        return [Slide("step", _step.value)]
    return model.steps(places)


def _linked_scene() -> list[Slide]:
    settings = model.record_in(_link.value)
    if slides.rests_on_an_upload(settings):
        raise Refusal("own_table")
    return [model.own("scene", scene=model.scene_of(settings))]
