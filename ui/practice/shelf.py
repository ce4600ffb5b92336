"""Typed answers, kept in the visitor's browser: those of the latest exercises, or pieces of homework."""

from typing import Any

from ui.app.settings import Kept

Texts = dict[str, str]  # by box


def _texts(kept: Any) -> Texts:
    return {str(box): str(text) for box, text in dict(kept).items()}


class Shelf:
    """Each item is a setting of its own, so two tabs on two exercises do not save over each other."""

    def __init__(self, name: str, most: int) -> None:
        self.name, self.most = name, most
        self._latest_last: Kept[list[str]] = Kept(name, [], lambda kept: list(map(str, kept)))

    def _item(self, item: str) -> Kept[Texts]:
        return Kept(f"{self.name}:{item}", {}, _texts)

    def __getitem__(self, item: str) -> Texts:
        return self._item(item).value

    def keep(self, item: str, texts: Texts) -> None:
        """Add these texts to the item's, which becomes the latest. The oldest items make room."""
        self._item(item).set({box: text for box, text in (self[item] | texts).items() if text})
        items = [other for other in self._latest_last.value if other != item] + [item] * bool(self[item])
        for old in items[: -self.most]:
            self._item(old).forget()
        self._latest_last.set(items[-self.most :])


typed = Shelf("typed", 60)
checked = Shelf("checked", 60)  # what stood in the boxes at the last check
homework = Shelf("homework", 30)  # by assignment and student
