"""The visitor of this run, and the two handles on what they have: a page's scene, and one control's value."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, NoReturn, TypeVar

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from ui.host import housekeeping, memory, table_store
from ui.state.links import VERSION, Query
from ui.state.record import Record
from ui.state.registry import PAGES, record_of
from ui.state.settings import Case, Setting, choice, drafts, flag, remembered
from ui.state.visitor import Visitor, slot_of
from ui.words.text import LANGUAGES

T = TypeVar("T")
R = TypeVar("R", bound=Record)

_at_hand = threading.local()  # the event loop would copy a ContextVar, and keep the visitor for good


def visitor() -> Visitor:
    found: Visitor = vars(_at_hand).get("visitor") or st.session_state.setdefault(
        "visitor", Visitor(_with_the_table)
    )
    return found


@contextmanager
def at_hand() -> Iterator[None]:
    """For a run, which reads its settings hundreds of times: the session is slow to ask."""
    outer, _at_hand.visitor = vars(_at_hand).get("visitor"), visitor()
    try:
        yield
    finally:
        _at_hand.visitor = outer


def stop() -> NoReturn:
    """`st.stop`, after which the browser drops the controls that were not drawn and the server does not.

    Each must be sent its value again, or it would come back at its first option and report that as a change.
    """
    st.session_state.pop("labels_sent", None)
    st.stop()


@dataclass(frozen=True)
class Control(Generic[T]):
    """What a widget shows and changes. Set it in a callback: the address is written before a page's body."""

    setting: Setting[T]
    get: Callable[[], T]
    set: Callable[[T], None]
    scene: "Scene[Any] | None" = None

    @property
    def value(self) -> T:
        return self.get()

    def forget(self) -> None:
        self.set(self.setting.default)

    def drafts(self, private: bool) -> "Control[dict[str, Any]]":
        """For what is typed over its value. If that is `private`, it stays out of the browser."""
        setting = drafts(self.setting).but(kept="session" if private else "browser")
        if self.scene is None:
            return mine(setting)
        return self.scene[setting if private else self.scene.kind.fields.get(setting.name, setting)]


@dataclass(frozen=True)
class Scene(Generic[R]):
    """A page's record, as this visitor has it: their own, or the copy that a `borrower` opened."""

    kind: type[R]
    borrower: str = ""

    @property
    def now(self) -> R:
        return visitor().record(self.kind, self.borrower)

    def update(self, change: Callable[[R], R]) -> None:
        visitor().update(self.kind, change, self.borrower)

    def change(self, case: Case | None = None, /, **named: Any) -> None:
        self.update(lambda record: record.changed(self.kind(case, **named).values))

    def open(self, case: Case, own: bool = False) -> None:
        self.update(lambda record: record.opened(case, own))

    def __getitem__(self, setting: Setting[T]) -> Control[T]:
        def put(value: T) -> None:
            if self.kind.fields.get(setting.name) is setting:
                self.change({setting: value})
            else:
                visitor().put(setting, value, self.borrower)

        return Control(setting, lambda: visitor().get(setting, self.borrower), put, self)

    def slot(self, setting: Setting[Any]) -> str:
        return slot_of(setting, self.borrower)

    def query(self) -> Query:
        return link_query(self.now)


def mine(setting: Setting[T]) -> Control[T]:
    """The visitor's own value of a page's setting, or of one that belongs to no page."""
    if setting.page in PAGES:
        return Scene(record_of(setting.page))[setting]
    return Control(setting, lambda: visitor().get(setting), lambda value: visitor().put(setting, value))


def stand_in(
    name: str, value: T, change: Callable[[T], object], scene: Scene[Any] | None = None
) -> Control[T]:
    """For a widget whose value is worked out: it shows `value`, and hands a new one to `change`."""
    shown = [value]

    def put(new: T) -> None:
        shown[0] = new
        change(new)

    return Control(Setting(value, name=name, page=st.session_state["page"]), lambda: shown[0], put, scene)


LANGUAGE = mine(choice(LANGUAGES, "en").but(name="lang", kept="address"))
PROJECTOR = mine(flag(False).but(name="projector", kept="address"))
TABLE_TOKEN = mine(remembered("", str, "table_token"))  # all that the browser keeps of an uploaded table


def link_query(record: Record) -> Query:
    """Of a link to these settings, as this visitor would see them."""
    query = {"v": str(VERSION), "lang": LANGUAGE.value}
    return query | ({"projector": "1"} if PROJECTOR.value else {}) | record.texts()


def table_place() -> table_store.Place | None:
    if not TABLE_TOKEN.value:
        return None
    housekeeping.start()
    context = get_script_run_ctx()
    return table_store.visit(TABLE_TOKEN.value, context.session_id if context else "", memory.private())


def _with_the_table() -> dict[str, Any]:
    """With no table, there is nothing to choose about one."""
    place = table_place()
    return place.things if place else {}
