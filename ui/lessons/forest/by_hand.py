"""The views `tree` and `forest`: one step on screen at a time."""

from collections.abc import Iterable
from itertools import groupby

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core.candidates import strongest
from core.cases.walkthrough import settled
from core.dataset import Dataset
from ui.app.scene import PROJECTOR
from ui.app.settings import Proxy
from ui.app.text import Text
from ui.kit import lesson, widgets
from ui.kit.plot import plot
from ui.lessons.forest import charts_steps as charts
from ui.lessons.forest import editors, narration, new_row, settings, solution
from ui.lessons.forest import problem as problems
from ui.lessons.forest import source as sources
from ui.lessons.forest import tree_words as words
from ui.lessons.forest.charts_tree import Growth, tree_figure
from ui.lessons.forest.controls import choose_columns
from ui.lessons.forest.narration import Narration
from ui.lessons.forest.problem import Problem

MOST_IN_MENU = 150


def show(
    t: Text, source: sources.Source, top: DeltaGenerator, picture: DeltaGenerator, panel: DeltaGenerator
) -> Narration | None:
    """Draws the step in hand and returns it, unless the table will not do."""
    sizeable = len(source.whole) > problems.SMALL
    most = problems.FEW_ROWS if sizeable and settings.few_rows.value else problems.MOST_ROWS
    below = st.container(key="forest-below")
    with panel:
        table = sources.rows(t, source, source.columns, most, least=2)
        if table is None:
            choose_columns(t, source.names, source.columns)
            return None
        told = step_in_hand(t, source, table)

        with top.container(key="forest-stepper", horizontal=True, vertical_alignment="center"):
            _stepper(t, told.problem, told.problem.position(settings.step.value))
        with st.container(key="forest-told-projected" if PROJECTOR.value else "forest-told-plain"):
            _write(told.blocks())
            if told.step.stage in ("node", "leaf"):
                _write([told.rows_table()])
            _provenance(t, told)
        _folds(t, told, sizeable, below)
    with picture:
        _picture(t, told)
    return told


def step_in_hand(t: Text, source: sources.Source, table: Dataset) -> Narration:
    problem = problems.solve(t, source, table)
    step = problem.steps[problem.position(settings.step.value)]
    return Narration(t, problem, step, new_row.current(t, problem), new_row.truth(problem))


def _write(blocks: Iterable[narration.Block]) -> None:
    for is_text, run in groupby(blocks, lambda block: isinstance(block, str)):
        parts = [block if isinstance(block, str) else block.html() for block in run]
        if is_text:
            lesson.write(*parts)
        else:
            st.html("".join(parts))


def _stepper(t: Text, problem: Problem, position: int) -> None:
    steps, numbers = problem.steps, narration.node_numbers(problem)

    def go(to: int) -> None:
        # The last stages go by name, so that they stay on screen when a change of rule adds steps.
        stage = steps[to].stage
        by_name = stage in ("grown", "path", "vote") and problem.position(stage) == to
        settings.step.set(stage if by_name else str(to + 1))
        settings.forget(settings.split)

    def move(by: int) -> None:
        go(min(max(problem.position(settings.step.value) + by, 0), len(steps) - 1))

    # In a long walk the menu offers the top of each tree and the branches of the node in hand.
    here = steps[position].node
    listed = [
        i
        for i, step in enumerate(steps)
        if len(steps) <= MOST_IN_MENU
        or not step.node
        or step.node is here
        or (
            step.stage in ("node", "leaf") and (step.node.depth <= 2 or (here and step.node in here.children))
        )
    ]
    st.button(t("back"), key="forest-back", on_click=move, args=(-1,), disabled=position == 0)
    at_end = position == len(steps) - 1
    st.button(t("next"), key="forest-next", on_click=move, args=(1,), disabled=at_end, type="primary")
    widgets.menu(
        Proxy("step", position, go),
        t("step"),
        lambda i: f"{i + 1}/{len(steps)} · {narration.name(t, problem, steps[i], numbers)}",
        listed,
    )


def _provenance(t: Text, told: Narration) -> None:
    """Where the rows and the draws come from, if there is anything to say about it."""
    problem = told.problem
    source, sampling = problem.source, problem.sampling
    sources.account_for(t, problem.table)
    if told.step.stage == "bootstrap" and sampling:
        if source.example and sampling.draws and sampling.draws == source.example.draws:
            st.caption(t(f"whose.{source.name}"))
        elif settings.draws.value and settings.draws.value != sampling.draws:
            st.caption(t("draws.unfit"))


def _folds(t: Text, told: Narration, sizeable: bool, below: DeltaGenerator) -> None:
    """The lesser controls, one group at a time. They open in place, so that the tree stays in sight."""
    problem = told.problem
    asking = told.step.stage in ("path", "vote")
    folds = ["row"] * asking + ["rules", "edit"] + ["draws"] * bool(problem.sampling)
    with st.container(horizontal=True, gap="xsmall"):
        for fold in folds:
            is_open = settings.fold.value == fold
            st.button(
                t(f"fold.{fold}"),
                key=f"forest-{fold}",
                icon=":material/close:" if is_open else None,
                on_click=settings.fold.set,
                args=("" if is_open else fold,),
            )
    fold = settings.fold.value
    if fold not in folds:
        return
    with (below if fold == "edit" else st).container(border=True):
        if fold == "row":
            new_row.edit(t, problem)
        elif fold == "edit":
            editors.cells(t, problem)
            choose_columns(t, problem.source.names, problem.source.columns)
            if sizeable:
                widgets.toggle(settings.few_rows, t("few_rows", n=problems.FEW_ROWS))
        elif fold == "rules":
            editors.rules(t, problem)
        elif problem.sampling:
            editors.sampling(t, problem, problem.sampling)
            editors.draws(t, problem, problem.sampling, told.step.tree)


def _picture(t: Text, told: Narration) -> None:
    stage, tree = told.step.stage, told.tree
    if stage == "bootstrap":
        st.container(key="forest-bootstrap").html(told.rows_table().html())
    elif stage == "candidates":
        plot(charts.gains(t, told.found), "gains", t.plain("alt.gains"))
    elif stage == "vote" and tree.classes:
        plot(charts.votes(t, told.verdict, tree.classes), "votes", t.plain("alt.votes"))
    elif stage == "vote":
        target = str(told.problem.table.target.name)
        plot(charts.numbers(t, told.verdict, target, told.truth), "votes", t.plain("alt.numbers"))
    else:
        lit, unseen = (told.path, told.verdict.unseen) if stage == "path" else (told.path[-1:], [])
        growth = Growth(tree, settled(tree, told.step), told.path, lit, unseen)
        figure, height = tree_figure(t, growth, PROJECTOR.value)
        asked = [
            words.question(t, node.split) for node in tree.nodes() if node.split and node in growth.settled
        ]
        plot(figure, "tree", t.plain("alt.tree", questions="; ".join(asked[:15]) or "–"), height)


def explain(t: Text, told: Narration) -> None:
    """Below the picture: any candidate's arithmetic, the conventions, and the whole solution as a file."""
    problem = told.problem
    if told.step.stage in ("candidates", "winner"):
        _check_a_candidate(t, told)
    elif told.step.stage == "vote":
        _write([t("formula.weights"), told.forest_marks()])
    order = t("formula.order", classes=", ".join(problem.table.classes)) if problem.table.classes else ""
    lesson.write(t(f"formula.{problem.rules.criterion}"), t("formula.conventions"), order)
    st.download_button(
        t("solution.download"),
        lambda: solution.document(t, problem, told.row, told.truth),
        "forest.md" if problem.sampling else "tree.md",
        "text/markdown",
        on_click="ignore",
        icon=":material/download:",
    )


def _check_a_candidate(t: Text, told: Narration) -> None:
    found = told.found
    numbers = {candidate: number for number, candidate in enumerate(found, 1)}
    winner = next(numbers[candidate] for candidate in found if candidate.chosen)
    chosen = settings.split.value if 1 <= settings.split.value <= len(found) else winner
    offered = sorted({chosen, *(numbers[candidate] for candidate in strongest(found, 1000))})
    widgets.menu(
        Proxy("split", chosen, settings.split.set),
        t("gains.check"),
        lambda number: words.question(t, found[number - 1].split),
        offered,
    )
    _write(told.arithmetic(found[chosen - 1]))
