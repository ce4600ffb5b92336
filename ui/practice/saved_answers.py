"""Typed answers, kept in the visitor's browser: those of the latest exercises, or pieces of homework."""

from typing import Any

from ui.host.session import Control, mine, visitor
from ui.kit import keeping
from ui.state.settings import Setting, remembered

Texts = dict[str, str]  # by box


def _texts(kept: Any) -> Texts:
    return {str(box): str(text) for box, text in dict(kept).items()}


class SavedAnswers:
    """Each box is a setting of its own, so two tabs do not save over each other's answers."""

    def __init__(self, name: str, most: int) -> None:
        self.name, self.most = name, most
        self._latest_last = mine(remembered(list[str](), lambda kept: list(map(str, kept)), name))

    def _format_1(self, item: str) -> Control[Texts]:
        """It had all of an item's boxes in one setting. They hold until something else is typed."""
        return mine(remembered({}, _texts, f"{self.name}:{item}"))

    def _box(self, item: str, box: str) -> Control[str | None]:
        setting: Setting[str | None] = remembered(None, str, f"{self.name}:{item}:{box}")
        return mine(setting)

    def _boxes(self, item: str) -> dict[str, Control[str | None]]:
        return {box: self._box(item, box) for box in visitor().texts_under(self._box(item, "").setting)}

    def __getitem__(self, item: str) -> Texts:
        texts = self._format_1(item).value | {box: kept.value for box, kept in self._boxes(item).items()}
        return {box: text for box, text in texts.items() if text}

    @property
    def items(self) -> list[str]:
        """The latest last."""
        return self._latest_last.value

    def edition(self, item: str, box: str) -> str:
        """For the key of the box's control. See `keeping.edition`."""
        return keeping.edition(self._box(item, box).setting)

    def keep(self, item: str, texts: Texts) -> None:
        """Add these texts to the item's, which becomes the latest. The oldest items make room."""
        for box, text in texts.items():
            self._box(item, box).set(text if text or box in self._format_1(item).value else None)
        items = [other for other in self.items if other != item] + [item] * bool(self[item])
        for old in items[: -self.most]:
            self._format_1(old).forget()
            for kept in self._boxes(old).values():
                kept.forget()
        self._latest_last.set(items[-self.most :])


typed = SavedAnswers("typed", 60)
checked = SavedAnswers("checked", 60)  # what stood in the boxes at the last check
homework = SavedAnswers("homework", 30)  # by assignment and student
