"""What one visitor has: a value in each slot, and its text if their browser keeps it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from ui.state.record import Record
from ui.state.repaired import Repaired
from ui.state.settings import Setting

T = TypeVar("T")
R = TypeVar("R", bound=Record)


def slot_of(setting: Setting[Any], borrower: str) -> str:
    """A page that the course or a room opens has slots of its own, so the visitor's stay as they are."""
    return f"{borrower}:{setting.key}" if borrower else setting.key


@dataclass
class Visitor:
    table: Callable[[], dict[str, Any]] = dict  # the slots that are kept with their uploaded table, if any
    values: dict[str, Any] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)  # decoded on first use
    damaged: bool = False  # some of the texts could not be read, and the visitor has yet to be told

    def get(self, setting: Setting[T], borrower: str = "") -> T:
        slot = slot_of(setting, borrower)
        if slot not in self.values and slot in self.texts and setting.in_browser:
            try:
                self.values[slot] = setting.decode(self.texts[slot])
            except Repaired as repaired:
                self.put(setting, repaired.value, borrower)
                self.damaged = True
            except ValueError:
                del self.texts[slot]
                self.damaged |= not borrower
        value: T = (self.table() if setting.kept == "table" else self.values).get(slot, setting.default)
        return value

    def put(self, setting: Setting[T], value: T, borrower: str = "") -> None:
        slot = slot_of(setting, borrower)
        (self.table() if setting.kept == "table" else self.values)[slot] = value
        self.texts.pop(slot, None)
        if setting.in_browser and value != setting.default:
            self.texts[slot] = setting.encode(value)

    def texts_under(self, stem: Setting[Any]) -> dict[str, str]:
        """Of the settings whose keys begin with this one's, each by the rest of its key."""
        start = stem.key
        return {slot.removeprefix(start): text for slot, text in self.texts.items() if slot.startswith(start)}

    def record(self, kind: type[R], borrower: str = "") -> R:
        return kind({setting: self.get(setting, borrower) for setting in kind.fields.values()})

    def update(self, kind: type[R], change: Callable[[R], R], borrower: str = "") -> None:
        before = self.record(kind, borrower)
        for setting, value in change(before).values.items():
            if value is not before[setting]:
                self.put(setting, value, borrower)

    def take(self, texts: Mapping[str, str | None]) -> None:
        """From the browser. None means that a setting is back at its default."""
        for slot, text in texts.items():
            self.values.pop(slot, None)
            self.texts.pop(slot, None)
            if text is not None:
                self.texts[slot] = text
