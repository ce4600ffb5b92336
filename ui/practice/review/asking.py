"""A review on screen: one question at a time, and then the results."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from core.practice.questions import Choice, Question
from ui.practice import boxes, fields, marking, scoring, solving
from ui.practice.review import questions, sitting
from ui.practice.review.questions import Asked
from ui.practice.review.sitting import Sitting
from ui.practice.saved_answers import Texts
from ui.words.text import Rendered, Text, literal

UNFINISHED = "review_unfinished"  # in the session: the question that Check has turned back


def question(t: Text, now: Sitting, asked: Asked) -> None:
    with st.container(key="boxes-review"):
        with st.container(key="review-place", horizontal=True, horizontal_alignment="distribute"):
            st.caption(t("place", n=now.at + 1, of=len(now.asked)), width="content")
            st.button(t("stop"), key="review-stop", type="tertiary", on_click=sitting.stop)
        st.header(literal(asked.heading(t.language)), anchor=False)
        if asked.topic:
            boxes.statement(asked.wording(t.language))
        else:
            st.markdown(questions.idea(asked.card, t.language).ask)
        if now.is_marked:
            _marked(t, asked, now.given[now.at], is_last=now.at + 1 == len(now.asked))
        else:
            _boxes(t, asked)
        boxes.enter_presses("review")


def _boxes(t: Text, asked: Asked) -> None:
    item = sitting.item(asked)
    name = item.replace(":", "-")

    def take(part: Question, text: str) -> None:
        sitting.typed.keep(item, {part.name: text})

    def is_whole() -> bool:
        return {"right", "wrong"}.issuperset(scoring.verdicts(asked.parts, sitting.typed[item]))

    def check() -> None:
        st.session_state[UNFINISHED] = asked
        if is_whole():
            sitting.hand_in(asked)

    turned_back = st.session_state.get(UNFINISHED) == asked
    for part in asked.parts:
        key = f"review-{name}-{part.name}{sitting.typed.edition(item, part.name)}"
        saved = sitting.typed[item].get(part.name, "")
        with st.container(key=f"question-{part.name}", gap="xsmall"):
            if asked.topic:
                boxes.box(asked.wording(t.language), part, key, saved, partial(take, part))
            else:
                options = questions.idea(asked.card, t.language).options
                fields.options(t("your_answer"), f"{key}-{t.language}", saved, partial(take, part), options)
    with st.container(horizontal=True, horizontal_alignment="distribute"):  # beyond a second tap on Next
        st.button(t("check"), key=f"review-check-{name}", type="primary", on_click=check)
        st.button(t("give_up"), key=f"review-give-up-{name}", on_click=sitting.hand_in, args=(asked,))
    # Under the buttons, which must not move while a finger is on its way to them.
    if turned_back and not is_whole():
        verdicts = zip(asked.parts, scoring.verdicts(asked.parts, sitting.typed[item]), strict=True)
        unreadable = [part for part, verdict in verdicts if verdict == "unreadable"]
        if unreadable:
            solving.feedback(t, unreadable[0], sitting.typed[item][unreadable[0].name])
        else:
            st.info(t("unfinished" if asked.topic else "unchosen"))
    elif asked.topic:
        st.caption(t("how_to_type"))


def _marked(t: Text, asked: Asked, given: Texts, is_last: bool) -> None:
    (_marked_exercise if asked.topic else _marked_idea)(t, asked, given)
    missed = scoring.share_right(asked.parts, given) < 1
    if missed:
        _links(t, [(asked, given)])
    label, key = t("to_results" if is_last else "onward"), f"review-on-{asked.number}"
    st.button(label, key=key, type="primary", on_click=sitting.move_on, args=(asked,))
    if missed and asked.topic:
        st.subheader(t("solution"), anchor=False)
        boxes.working(asked.wording(t.language))


def _marked_idea(t: Text, asked: Asked, given: Texts) -> None:
    idea = questions.idea(asked.card, t.language)
    said, right = given.get(idea.choice.name, ""), idea.choice.right[0]

    def verdict(key: str, option: str) -> str:
        return t(key, said=Rendered(idea.options[option]), why=Rendered(idea.why[option]))

    if said == right:
        st.success(verdict("predicted_right", said))
        return
    if said in idea.options:
        st.warning(verdict("predicted_wrong", said))
    st.info(verdict("the_answer", right))


def _marked_exercise(t: Text, asked: Asked, given: Texts) -> None:
    wording = asked.wording(t.language)
    for part in asked.parts:
        text = given.get(part.name, "")
        mark = marking.mark(part, text)
        said = wording.answer(part, text) if isinstance(part, Choice) and text in part.options else text
        named = marking.feedback(t.language, part, mark) if mark.mistake else ""
        values = {"said": said, "right": wording.right(part), "mistake": Rendered(named)}
        with st.container(key=f"question-{part.name}", gap="xsmall"):
            st.markdown(literal(wording.ask(part)))
            show = st.success if mark.verdict == "right" else st.warning
            show(t(f"marked.{mark.verdict if mark.verdict in ('right', 'blank') else 'wrong'}", **values))


def _links(t: Text, missed: Sequence[tuple[Asked, Texts]]) -> None:
    """To each step once. If its own question was missed, it opens on the answer."""
    answered = [asked.clearing(given) for asked, given in missed if not asked.topic]
    for place in filter(None, dict.fromkeys(asked.clearing(given) for asked, given in missed)):
        query = {"step": place.step.name, "back": "review"} | ({"reveal": "1"} if place in answered else {})
        label = t("link.step", heading=place.heading(t.language))
        st.page_link("pages/learn.py", label=label, icon=":material/school:", query_params=query)


def results(t: Text, now: Sitting) -> None:
    answers = zip(now.asked, now.given, strict=True)
    missed = [(asked, given) for asked, given in answers if scoring.share_right(asked.parts, given) < 1]
    with st.container(key="boxes-review"):
        st.header(t("results", right=len(now.asked) - len(missed), of=len(now.asked)), anchor=False)
        st.markdown(t("some_missed" if missed else "none_missed"))
        _links(t, missed)
        st.button(t("close"), key="review-close", type="primary", on_click=sitting.close)
