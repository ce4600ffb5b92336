"""The choice of target and positive class, the balance of the classes, and the way on to the lessons."""

import streamlit as st

from core.dataset import Dataset
from core.tables import TableError
from core.tables.target import MAX_CLASSES, distinct
from ui.app import own_table
from ui.app.memory import remember
from ui.app.settings import Proxy
from ui.app.text import Html, Text, tag_free
from ui.kit import readout, widgets
from ui.lessons.softmax.settings import MOST_CLASSES
from ui.your_data import state
from ui.your_data.state import Loaded
from ui.your_data.wording import name_of, say, short


def choose(t: Text, loaded: Loaded) -> Dataset | None:
    """The dataset, if this target can be learned."""
    name, dataset = loaded.target, loaded.outcome
    target = Proxy("target", name, lambda name: state.choose(target=name, positive=None, classes=None))
    widgets.menu(target, t("target"), str, list(loaded.table.columns))
    if isinstance(dataset, TableError):
        st.error(say(t, dataset))
        _offer_the_way_back(t, loaded)
        return None

    count = remember("your_data-distinct", own_table.version(), lambda: distinct(loaded.table, name))
    if loaded.table.kinds[name] == "number" and 2 < count <= MAX_CLASSES:
        classes = Proxy("classes", bool(dataset.classes), lambda on: state.choose(classes=on))
        widgets.toggle(classes, t("as_classes"))
    if dataset.positive is not None:
        positive = Proxy("positive", dataset.positive, lambda label: state.choose(positive=label))
        widgets.buttons(positive, t("positive"), short, dataset.classes)
    if dataset.classes:
        st.html(_balance(t, dataset))
    else:
        st.info(t("quantity", column=short(name), count=count))
    if unknown := int(dataset.target.isna().sum()):
        st.caption(t("no_target", count=unknown))
    return dataset


def _offer_the_way_back(t: Text, loaded: Loaded) -> None:
    if earlier := state.in_lessons.value:
        st.caption(t("lessons_keep", name=name_of(t, earlier.file), column=short(earlier.target)))
        if earlier.file is not loaded.file:
            st.button(t("go_back"), key="go_back", on_click=state.show, args=(earlier,))


def _balance(t: Text, dataset: Dataset) -> str:
    counts = dataset.target.value_counts(sort=False)
    rows = [
        [
            Html(f'{tag_free(short(label))}<span class="share" style="width:{share:.1%}"></span>'),
            t.number(count),
            t.number(share, ".1%" if share >= 0.001 else ".4%"),
        ]
        for label, count, share in zip(counts.index, counts, counts / counts.sum(), strict=True)
    ]
    return readout.table([t.html("balance.class"), t.html("balance.rows"), t.html("balance.share")], rows)


def lesson_links(t: Text, dataset: Dataset) -> None:
    """Links to the lessons that can use this table, and what each of the others needs."""
    classes, numeric = len(dataset.classes), len(dataset.numeric)
    fits = {
        "regression": classes == 2 and numeric >= 1,
        "softmax": 2 <= classes <= MOST_CLASSES and numeric >= 2,
        "metrics": classes == 2,
        "canvas": classes == 2 and numeric >= 2,
        "forest": True,
    }
    st.markdown(t("use_it"))
    with st.container(key="lessons", horizontal=True):
        for page in (page for page, fit in fits.items() if fit):
            query = {"data": "own", "view": "regions"} if page == "softmax" else {"data": "own"}
            st.page_link(f"pages/{page}.py", label=t(f"page.{page}"), query_params=query)
    if needs := [
        t(f"needs.{page}", page=t(f"page.{page}"), most=MOST_CLASSES) for page, fit in fits.items() if not fit
    ]:
        st.caption(" ".join(needs))
