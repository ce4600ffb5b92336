"""The reader's notes and errors, in the visitor's language."""

from core.tables import Note, TableError
from ui.app.text import Rendered, Text
from ui.your_data.state import File

LONGEST = 60


def short(text: object) -> str:
    """A cell can hold a whole essay."""
    return str(text) if len(str(text)) <= LONGEST else str(text)[: LONGEST - 1] + "…"


def name_of(t: Text, file: File) -> str:
    return short(file.name) or t.plain("pasted")


def say(t: Text, what: Note | TableError) -> Rendered:
    """Markdown for `note.<code>` or `error.<code>`."""
    values = {name: _worded(t, name, value) for name, value in what.values.items()}
    return t(f"{'note' if isinstance(what, Note) else 'error'}.{what.code}", **values)


def _worded(t: Text, name: str, value: object) -> object:
    if name == "reason":
        return t(f"reason.{value}")
    if isinstance(value, tuple):
        return Rendered(", ".join(t("quoted", cell=short(cell)) if cell else t("blank") for cell in value))
    return short(value) if isinstance(value, str) else value
