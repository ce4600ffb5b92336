"""The folded controls of the views by hand: the rules, the table's cells and the draws."""

import re
import unicodedata
from dataclasses import replace
from typing import Any

import pandas as pd
import streamlit as st

from core.forest import Draws
from ui.app.settings import Proxy, Setting
from ui.app.text import Text
from ui.kit import grid, widgets
from ui.lessons.forest import new_row, settings, typed_table
from ui.lessons.forest.controls import showing
from ui.lessons.forest.problem import Problem, Sampling, criteria

MOST_TYPED_ROWS = 100


def rules(t: Text, problem: Problem) -> None:
    now, table = problem.rules, problem.table
    widgets.buttons(
        showing(settings.criterion, now.criterion),
        t("criterion"),
        lambda name: t.plain(f"impurity.{name}"),
        sorted(criteria(problem.source), key=settings.criterion.options.index),
    )
    with st.container(horizontal=True):
        widgets.menu(
            showing(settings.depth, now.max_depth or settings.NO_LIMIT),
            t("depth"),
            lambda depth: str(depth) if depth else t.plain("no_limit"),
            range(settings.depth.low, settings.depth.high + 1),
        )
        widgets.count(settings.min_leaf, t("min_leaf"))
    if len(table.numeric) < table.features.shape[1]:
        widgets.toggle(settings.multiway, t("multiway"))


def sampling(t: Text, problem: Problem, now: Sampling) -> None:
    with st.container(horizontal=True):
        widgets.count(settings.trees, t("trees"))
        sizes = range(1, problem.table.features.shape[1] + 1)
        widgets.menu(showing(settings.features, now.max_features), t("features"), options=sizes)
        widgets.count(settings.seed, t("seed"))
    per = showing(settings.per, "tree" if now.per_tree else "node")
    widgets.buttons(per, t("per.label"), lambda option: t.plain(f"per.{option}"), settings.per.options)


def draws(t: Text, problem: Problem, now: Sampling, index: int) -> None:
    """Two lines of text with one tree's draws as they stand. Typing in one fixes that draw."""
    tree, n = problem.trees[index], len(problem.table)
    names = tree.data.names
    if n > MOST_TYPED_ROWS:
        st.caption(t("draws.too_many", most=MOST_TYPED_ROWS))
        return

    def fix(**changes: Any) -> None:
        fixed = [*now.draws, *[Draws()] * (index + 1 - len(now.draws))]
        fixed[index] = replace(fixed[index], **changes)
        settings.draws.set(tuple(fixed))

    def parse_rows(text: str) -> settings.Positions:
        rows = tuple(sorted(int(part) - 1 for part in re.findall(r"[^\s,;]+", text)))
        if len(rows) > 2 * n or not Draws(rows).within(n, 0):
            raise ValueError(text)
        return rows

    widgets.typed(
        Proxy(f"rows{index}", tuple(tree.rows.tolist()), lambda rows: fix(rows=rows)),
        t("draws.rows", tree=index + 1),
        lambda rows: ", ".join(str(row + 1) for row in rows),
        parse_rows,
        t("draws.bad_rows", n=n, most=2 * n),
    )
    drawn = tuple(node.drawn for node in tree.nodes() if node.drawn)[: 1 if now.per_tree else None]
    widgets.typed(
        Proxy(f"features{index}", drawn, lambda features: fix(features=features)),
        t("draws.tree_features" if now.per_tree else "draws.node_features", tree=index + 1),
        lambda features: _show_features(features, names),
        lambda text: _parse_features(text, names),
        t("draws.bad_features", n=len(names)),
    )
    st.caption(t("draws.help"))
    if settings.draws.value is not None:
        st.button(t("draws.forget"), key="forest-forget", on_click=settings.draws.set, args=(None,))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip().casefold()


def _show_features(features: tuple[settings.Positions, ...], names: list[str]) -> str:
    """By name, unless some name could be misread: then by column number."""
    clear = len(set(map(_folded, names))) == len(names) and not any(
        re.search(r"[,;]|^\d+$", n) for n in names
    )
    shown = names if clear else [str(number) for number in range(1, len(names) + 1)]
    return "; ".join(", ".join(shown[feature] for feature in sorted(drawn)) for drawn in features)


def _parse_features(text: str, names: list[str]) -> tuple[settings.Positions, ...]:
    known = list(map(_folded, names))
    nodes = [[_folded(part) for part in node.split(",") if part.strip()] for node in text.split(";")]
    features = tuple(
        tuple(int(part) - 1 if part.isdecimal() else known.index(part) for part in node)
        for node in nodes
        if node
    )
    if not Draws((), features).within(0, len(names)):
        raise ValueError(text)
    return features


def _carry_over(problem: Problem) -> None:
    """Go over to the typed table, and spell out as settings all that the old table brought with it."""
    now, fixed = problem.rules, problem.sampling
    kept: dict[Setting[Any], object] = {
        settings.data: "typed",
        settings.criterion: now.criterion,
        settings.depth: now.max_depth or settings.NO_LIMIT,
        settings.multiway: now.multiway,
        settings.min_leaf: now.min_leaf,
        settings.step: settings.step.value,
        settings.row: tuple(enumerate(new_row.encoded(problem))),
    }
    if fixed:
        kept |= {
            settings.trees: fixed.n_trees,
            settings.seed: fixed.seed,
            settings.features: fixed.max_features,
            settings.per: "tree" if fixed.per_tree else "node",
            settings.draws: fixed.draws or None,
        }
    for setting, value in kept.items():
        setting.set(value)


def cells(t: Text, problem: Problem) -> None:
    """The table as text. A change makes it the typed table, under the rules and draws now in force."""
    source, table = problem.source, problem.table
    if source.name == "own":
        st.caption(t("typed.own"))
        return
    if len(table) > typed_table.MOST_ROWS or table.features.shape[1] > typed_table.MOST_FEATURES:
        st.caption(t("typed.too_big", rows=typed_table.MOST_ROWS, features=typed_table.MOST_FEATURES))
        return
    if source.name == "typed":
        now = settings.table.value
    else:
        rows = pd.concat([table.features, table.target], axis=1)
        texts = rows.map(lambda cell: cell if isinstance(cell, str) else t.number(cell))
        now = (tuple(rows.columns), *texts.itertuples(index=False, name=None))

    def adopt(edited: typed_table.Cells) -> None:
        settings.table.set(edited)
        if source.name != "typed":
            _carry_over(problem)
        if len(edited[0]) != len(now[0]):
            settings.forget(settings.columns, settings.row, settings.draws)
        elif len(edited) != len(now):
            settings.forget(settings.draws)

    def parse(typed: grid.Rows) -> typed_table.Cells:
        try:
            return typed_table.check(typed)
        except typed_table.Refusal as refusal:
            raise ValueError(t(f"typed.{refusal.key}", **refusal.values) + " " + t("typed.kept")) from None

    st.caption(t("typed.help"))
    heads = [t.plain("typed.feature", number=number) for number in range(1, len(now[0]))]
    grid.table(
        Proxy("table", now, adopt),
        [*heads, t.plain("typed.spare"), t.plain("typed.target")],
        lambda cells: [[*row[:-1], "", row[-1]] for row in cells],
        parse,
        t.plain("edit"),
    )
    if categorical := [name for name in table.features if name not in table.numeric]:
        st.caption(t("typed.categorical", names=", ".join(map(str, categorical))))
