"""The slide in hand: its preview, and a box for each thing that can be changed."""

from dataclasses import dataclass
from functools import partial
from string import ascii_uppercase
from typing import Any
from urllib.parse import parse_qsl

import streamlit as st

from ui.course import kept_pictures, library
from ui.course.deck import limits, model, pictures, rewording, slides
from ui.course.deck.model import Deck, Slide
from ui.course.editor import changes, listing
from ui.host import budget
from ui.host.session import Control
from ui.kit import widgets
from ui.kit.uploader import uploader
from ui.words.text import Text

MINUTES = (0.5, 1, 1.5, 2, 3, 4, 5, 7, 10, 15, 20, 30)
COUNTDOWNS = (0, 10, 20, 30, 45, 60, 90, 120, 180, 300)


def show(t: Text, name: str, deck: Deck, slide: Slide, remarks: list[str]) -> None:
    listing.preview(t, slide, deck, "deck-preview")
    form = Form(t, name, slide, rewording.ours(slide.place, t.language) if slide.place else {})
    with st.container(key="live-lines", gap="xsmall"):
        if slide.kind == "question":
            form.question()
        else:
            form.texts()
        if "picture" in model.KINDS[slide.kind]:
            with st.container():  # so that the boxes below keep their places
                form.picture()
        form.lines("notes", "notes")
        with st.container(horizontal=True, vertical_alignment="bottom"):
            form.times()
            form.buttons()
        if remarks:  # below the boxes, so that none moves while it is typed in
            st.warning("\n\n".join(remarks))


@dataclass(frozen=True)
class Form:
    t: Text
    deck: str  # its name
    slide: Slide
    ours: dict[str, str]  # a step's own texts

    def edit(self, box: str = "", /, **fields: Any) -> None:
        with changes.refusals():
            changes.change(self.deck, lambda deck: deck.edited(self.slide.name, **fields), box)

    def control(self, box: str, value: Any, take: Any) -> Control[Any]:
        """Each slide has controls of its own, so what is typed late still reaches the right one."""
        return changes.control(self.deck, f"{box}-{self.slide.name}", value, take)

    def typed(self, field: str) -> Control[str]:
        """A step's box starts from our text. Emptied, it stays empty for the next words, and ours show."""
        ours, box = self.ours.get(field, ""), f"{self.slide.name} {field}"

        def take(text: str) -> None:
            self.edit(box, **{field: "" if text == ours else text or " " * bool(ours)})

        own = getattr(self.slide, field)
        return self.control(field, "" if ours and own == " " else own or ours, take)

    def line(self, field: str, label: str) -> None:
        look = {"autocomplete": "off", "live": "400ms", "placeholder": self.ours.get(field)}
        widgets.text(self.typed(field), self.t(f"form.{label}"), max_chars=limits.LONGEST_LINE, **look)

    def lines(self, field: str, label: str) -> None:
        look = {"height": "content", "placeholder": self.ours.get(field)}
        widgets.lines(self.typed(field), self.t(f"form.{label}"), limits.LONGEST_TEXT, **look)

    def texts(self) -> None:
        self.line("heading", "heading")
        if "answer" in self.ours:
            self.line("answer", "second_heading")
        self.lines("words", "step_words" if self.ours else "words")
        marks = rewording.marks(self.slide.place) if self.slide.place else []
        hints = [self.t("form.figures", marks=" ".join(marks))] if marks else [self.t("form.markdown")]
        st.caption(" ".join(hints + [self.t("form.terms")] * ("](#" in self.ours.get("words", ""))))

    def question(self) -> None:
        def take(i: int, text: str) -> None:
            def edited(deck: Deck) -> Deck:
                now = deck.find(self.slide.name) or self.slide
                options = [*now.options, *[""] * (i + 1 - len(now.options))]
                return deck.edited(now.name, options=(*options[:i], text, *options[i + 1 :]))

            with changes.refusals():
                changes.change(self.deck, edited, f"{self.slide.name} option {i}")

        self.lines("words", "question")
        with st.container(key="deck-options"):
            for i, letter in enumerate(ascii_uppercase[: limits.MOST_OPTIONS]):
                option = self.control(f"option{i}", "".join(self.slide.options[i : i + 1]), partial(take, i))
                label = self.t("form.option", letter=letter)
                widgets.text(option, label, max_chars=limits.LONGEST_LINE, autocomplete="off", live="400ms")
        right = self.control("right", self.slide.right, lambda i: self.edit(right=i))
        letters = {model.UNMARKED: "?", **dict(enumerate(ascii_uppercase[: limits.MOST_OPTIONS]))}
        widgets.buttons(right, self.t("form.right"), letters.__getitem__, list(letters))
        self.lines("answer", "reason")
        self.line("heading", "question_heading")

    def picture(self) -> None:
        def put(data: bytes) -> None:
            address = budget.run(lambda progress: pictures.kept(data), pictures.MEMORY)
            name = pictures.checksum(address)
            kept_pictures.hand_over({name: address})
            changes.change(self.deck, lambda deck: deck.edited(self.slide.name, picture=name))

        def take(_: str, data: bytes) -> None:
            changes.later("picture", partial(put, data))

        t = self.t
        if self.slide.picture:
            with st.container(horizontal=True, vertical_alignment="bottom"):
                self.line("alt", "alt")
                st.button(
                    t("form.no_picture"),
                    key="deck-no-picture",
                    on_click=lambda: self.edit(picture="", alt=""),
                )
        else:
            hint = t.plain("form.picture_hint", most=limits.UPLOAD_MEGABYTES)
            uploader(t, f"picture-{self.slide.name}", t("form.picture"), hint, limits.UPLOAD_MEGABYTES, take)
        changes.tell_refusal(t, "picture")

    def times(self) -> None:
        def countdown(seconds: int) -> str:
            return t.plain("form.seconds", n=seconds) if seconds else t.plain("form.no_countdown")

        t, slide, estimate = self.t, self.slide, slides.estimate(self.slide)
        minutes = self.control(
            "minutes", slide.minutes or estimate, lambda n: self.edit(minutes=n * (n != estimate))
        )
        with st.container(width=100):
            widgets.menu(minutes, t("form.minutes"), t.number, sorted({*MINUTES, estimate, minutes.value}))
        if slide.can_be_asked:
            seconds = self.control("seconds", slide.seconds, lambda n: self.edit(seconds=n))
            with st.container(width=170):
                widgets.menu(seconds, t("form.countdown"), countdown, sorted({*COUNTDOWNS, slide.seconds}))

    def buttons(self) -> None:
        t, slide = self.t, self.slide
        st.space("stretch")
        if slide.scene:
            page, _, query = slide.scene.partition("?")
            query_params = dict(parse_qsl(query)) | {"from": "learn"}
            st.page_link(f"pages/{page}.py", label=t("ui.explore"), query_params=query_params)
        if self.ours:
            ours, is_ours = (
                dict.fromkeys(self.ours, ""),
                not any(getattr(slide, field) for field in self.ours),
            )
            st.button(t("form.ours"), key="deck-ours", on_click=lambda: self.edit(**ours), disabled=is_ours)
        st.button(t("form.remove"), key=f"deck-remove-{slide.name}", on_click=self.remove)

    def remove(self) -> None:
        """The slide that takes its place is then in hand."""
        with changes.refusals():
            if (deck := library.kept(self.deck).value) and self.slide.name in deck.names:
                left, at = deck.without(self.slide.name), deck.names.index(self.slide.name)
                library.keep(self.deck, left)
                library.edit(self.deck, "".join(left.names[: at + 1][-1:]))
