"""Where one visitor's settings live: in the session, with a copy as text for their browser to keep."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import streamlit as st


@dataclass
class Store:
    values: dict[str, Any] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)  # those that the browser keeps, decoded on first use
    loan: tuple[str, str] | None = None  # a page that shows a borrowed scene, and who borrowed it

    def slot(self, page: str, name: str) -> str:
        """A borrowed scene has slots of its own, so the visitor's stay as they are."""
        borrower = f"{self.loan[1]}:" if self.loan and self.loan[0] == page else ""
        return f"{borrower}{page}-{name}"

    def take(self, texts: Mapping[str, str | None]) -> None:
        """From the browser. None means that a setting is back at its default."""
        for slot, text in texts.items():
            self.values.pop(slot, None)
            self.texts.pop(slot, None)
            if text is not None:
                self.texts[slot] = text

    def forget_lent(self, borrower: str) -> None:
        self.values = {
            slot: value for slot, value in self.values.items() if not slot.startswith(f"{borrower}:")
        }
        self.texts = {slot: text for slot, text in self.texts.items() if not slot.startswith(f"{borrower}:")}


def store() -> Store:
    """This visitor's. One plain object is far quicker to ask than the session is."""
    try:
        mine: Store = st.session_state["store"]
    except KeyError:
        mine = st.session_state["store"] = Store()
    return mine
