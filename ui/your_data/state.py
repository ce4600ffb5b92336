"""The visitor's file, the table read from it and their choices about it, all in their session alone."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from core.dataset import Dataset
from core.tables import Choices, Table, TableError, read_table
from core.tables.columns import Kind
from core.tables.target import suggest_target, to_dataset
from ui.app import own_table
from ui.app.own_table import Held
from ui.app.scene import Scene
from ui.app.settings import Setting


@dataclass(frozen=True, eq=False)
class File:
    name: str  # empty for pasted text
    data: bytes
    choices: Choices = field(default_factory=Choices)


@dataclass(frozen=True, eq=False)
class Loaded:
    file: File
    table: Table
    target: str
    kinds: Mapping[str, Kind] = field(default_factory=dict)  # those that the visitor changed
    positive: str | None = None
    classes: bool | None = None

    @cached_property
    def outcome(self) -> Dataset | TableError:
        """What the lessons can learn from, or why there is nothing."""
        try:
            return to_dataset(self.table, self.target, self.positive, self.classes)
        except TableError as error:
            return error


scene = Scene("your_data")
source = scene.add(Setting("source", "upload"))
draft = scene.add(Held("draft", ""))
waiting = scene.add(Held[File | None]("waiting", None))
refused = scene.add(Held[tuple[File, TableError] | None]("refused", None))
shown = scene.add(Held[Loaded | None]("shown", None))
in_lessons = scene.add(Held[Loaded | None]("in_lessons", None))  # the last one that could be used
column = scene.add(Held("column", ""))
kind_refused = scene.add(Held[TableError | None]("kind_refused", None))
fitted_columns = scene.add(Held[tuple[str, ...]]("fitted_columns", ()))
csv_decimal = scene.add(Setting("csv_decimal", ""))


def read_again(file: File, **choices: Any) -> None:
    """Choices for one sheet are not carried over to another."""
    before = Choices() if "sheet" in choices else file.choices
    waiting.set(replace(file, choices=replace(before, **choices)))


def read(file: File) -> None:
    """Read a file that was waiting. If that fails, what was loaded stays loaded."""
    try:
        table = read_table(file.data, file.name, file.choices)
    except TableError as error:
        refused.set((file, error.with_traceback(None)))  # the traceback would keep the cells in memory
    else:
        refused.set(None)
        show(_with_earlier_choices(file, table, shown.value))
    waiting.set(None)


def _with_earlier_choices(file: File, table: Table, earlier: Loaded | None) -> Loaded:
    """The same file, read another way, keeps its types and its target where the columns are still there."""
    if (
        not earlier
        or earlier.file.data is not file.data
        or list(earlier.table.columns) != list(table.columns)
    ):
        fitted_columns.set(())
        return Loaded(file, table, suggest_target(table))
    for name, kind in earlier.kinds.items():
        with suppress(TableError):
            table = table.with_kind(name, kind)
    return replace(earlier, file=file, table=table)


def show(loaded: Loaded) -> None:
    """The lessons get the table only if they can learn from it."""
    shown.set(loaded)
    kind_refused.set(None)
    if isinstance(loaded.outcome, Dataset):
        in_lessons.set(loaded)
        own_table.store(loaded.outcome)


def choose(**changes: Any) -> None:
    if shown.value:
        show(replace(shown.value, **changes))


def choose_kind(name: str, kind: Kind) -> None:
    loaded = shown.value
    if loaded and name in loaded.table.columns:
        try:
            classes = None if name == loaded.target else loaded.classes
            choose(
                table=loaded.table.with_kind(name, kind), kinds={**loaded.kinds, name: kind}, classes=classes
            )
        except TableError as error:
            kind_refused.set(error)


def forget() -> None:
    """Remove the table, and whatever the lessons worked out from it."""
    own_table.clear()
