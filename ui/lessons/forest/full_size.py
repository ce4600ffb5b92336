"""The view `big`: four experiments on a forest of full size, of which one runs at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core.cases import forest_study
from core.cases.forest_study import Study
from core.dataset import Dataset
from ui.app import own_table
from ui.app.text import Text
from ui.kit import lesson, readout, widgets
from ui.kit.components.scrubber import Frame, scrubber
from ui.kit.markup import join
from ui.kit.plot import plot
from ui.kit.style import Figure
from ui.lessons.forest import charts_study as charts
from ui.lessons.forest import settings
from ui.lessons.forest import source as sources
from ui.lessons.forest.controls import choose_columns, showing
from ui.lessons.forest.turns import patiently

T = TypeVar("T")
MOST_ROWS, LEAST_ROWS = 1000, 10
STOPS = (*range(1, 11), *range(12, 21, 2), *range(25, 51, 5), *range(60, 101, 10), *range(125, 501, 25))


@dataclass(frozen=True)
class Bench:
    """A table to experiment on."""

    t: Text
    source: sources.Source
    columns: settings.Positions
    table: Dataset
    waiting: DeltaGenerator  # where progress shows

    @property
    def regression(self) -> bool:
        return not self.table.classes

    def key(self, n_trees: int, seed: int) -> object:
        return self.source.identity, self.columns, n_trees, seed

    def run(self, experiment: Callable[[Study], T], n_trees: int, seed: int) -> T:
        # A visitor's own results are kept one to a slot, and the maps of two seeds in a row are compared.
        with self.waiting:
            return patiently(
                f"forest-{experiment.__name__}-{seed % 2}",
                self.key(n_trees, seed),
                lambda progress: experiment(Study(self.table, n_trees, seed, progress)),
                self.t("big.growing"),
                self.source.shared,
            )

    def error(self, value: float | None) -> str:
        if not self.regression:
            return self.t.number(value, ".1%")
        return self.t.number(value, ",.0f" if 1e3 <= abs(value or 0) < 1e9 else ".4g")


def show(
    t: Text, source: sources.Source, top: DeltaGenerator, picture: DeltaGenerator, panel: DeltaGenerator
) -> None:
    waiting = picture.container(key="forest-waiting")
    with top:
        topic = widgets.buttons(
            settings.topic, t("topic.label"), lambda o: t.plain(f"topic.{o}"), hide_label=True
        )
    result, controls = panel.container(key="forest-result"), panel.container()
    with controls:
        columns = _plane(t, source) if topic == "regions" else source.columns
        st.button(t("big.reseed"), key="forest-reseed", on_click=_reseed, icon=":material/casino:")
        with lesson.minor(t):
            if topic != "agreement":
                widgets.buttons(settings.grown, t("big.grown"))
            widgets.count(settings.seed, t("seed"))
            if topic != "regions":
                choose_columns(t, source.names, source.columns)
    with result:
        table = sources.rows(t, source, columns, MOST_ROWS, LEAST_ROWS) if columns else None
        if table is None:
            return
        if len(table.classes) == 1 or len(table.classes) > len(table) // 2:
            own_table.ask_for(t, t("big.needs"))
            return
        bench = Bench(t, source, columns, table, waiting)
        figure = TOPICS[topic](bench, int(settings.grown.value), settings.seed.value)
        sources.account_for(t, table)
    with picture:
        plot(figure, topic, t.plain(f"alt.{topic}"))


def _reseed() -> None:
    settings.seed.set((settings.seed.value + 1) % (settings.seed.high + 1))


def _plane(t: Text, source: sources.Source) -> settings.Positions:
    """Two different numeric columns; or none, with the reason on the page."""
    numeric = [source.names.index(name) + 1 for name in source.whole.numeric]
    if len(numeric) < 2:
        own_table.ask_for(t, t("big.needs_plane"))
        return ()
    chosen: list[int] = []
    with st.container(horizontal=True):
        for setting in settings.x, settings.y:
            options = [number for number in numeric if number not in chosen]
            shown = showing(setting, setting.value)
            chosen.append(
                widgets.menu(shown, t(f"big.{setting.name}"), lambda n: source.names[n - 1], options)
            )
    return chosen[0] - 1, chosen[1] - 1


def _error(bench: Bench, grown: int, seed: int) -> Figure:
    t, curves = bench.t, bench.run(forest_study.error_curves, grown, seed)

    def frame_at(size: int) -> Frame:
        forest, single = curves.held_out[size - 1], curves.single_tree
        outcome = "better" if forest < single else "worse" if forest > single else "level"
        rows = [
            [t.html("big.held_out_rows", n=curves.n_test), bench.error(forest)],
            [
                t.html("big.oob_rows", rows=curves.out_of_bag_rows[size - 1], n=curves.n_train),
                bench.error(curves.out_of_bag[size - 1]),
            ],
            [t.html("big.single"), bench.error(single)],
        ]
        head = ["", t.html("big.mse" if bench.regression else "big.wrong")]
        said = readout.sentence(t.html(f"big.{outcome}", n=size)) + readout.table(head, rows)
        return Frame(t.number(size), said, {"error": charts.errors(t, curves, size, bench.regression)})

    frame = scrubber(
        t,
        settings.size,
        t.plain("big.trees"),
        [stop for stop in STOPS if stop <= grown],
        frame_at,
        depends_on=bench.key(grown, seed),
        value=min(settings.size.value, grown),
        shared=bench.source.shared,
    )
    return frame.figures["error"]


def _regions(bench: Bench, grown: int, seed: int) -> Figure:
    t, other = bench.t, seed - 1 if seed else 1
    now = bench.run(forest_study.regions, grown, seed)
    tree, forest = now.change(bench.run(forest_study.regions, grown, other))
    key = "big.moved_by" if bench.regression else "big.moved"
    said = t.html(
        key, seed=max(seed, other), other=min(seed, other), tree=bench.error(tree), forest=bench.error(forest)
    )
    st.html(readout.sentence(said) + (readout.remark(t.html("big.steadier")) if forest < tree else ""))
    return charts.regions(t, now, bench.table, grown)


def _agreement(bench: Bench, grown: int, seed: int) -> Figure:
    t, results = bench.t, bench.run(forest_study.agreement, forest_study.AGREEMENT_TREES, seed)
    spec = ".2f" if bench.regression else ".1%"
    few, many = (t.number(result.agreement, spec) for result in (results[0], results[-1]))
    key = "big.correlated" if bench.regression else "big.agree"
    said = t.html(
        key if len(results) > 1 else "big.one_feature", few=few, many=many, d=results[-1].max_features
    )
    st.html(readout.sentence(said) + readout.remark(t.html("big.each", n=forest_study.AGREEMENT_TREES)))
    return charts.agreement(t, results, bench.regression)


def _importance(bench: Bench, grown: int, seed: int) -> Figure:
    t, found = bench.t, bench.run(forest_study.importance_beside_noise, grown, seed)
    names = list(bench.table.features.columns)
    leader = int(found.permutation[:-1].argmax())
    said = t.html("big.leader" if found.permutation[leader] > 0 else "big.no_leader", name=names[leader])
    bias = t.html("big.bias", share=found.impurity[-1], rise=bench.error(found.permutation[-1]))
    cut = t.html("big.leading", n=charts.MOST_BARS, d=len(names)) if len(names) > charts.MOST_BARS else ""
    st.html(readout.sentence(said) + readout.remark(join(bias, " ", cut)))
    return charts.importance(t, found, names)


TOPICS = {"error": _error, "regions": _regions, "agreement": _agreement, "importance": _importance}
