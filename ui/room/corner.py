"""The room's code in a corner of whatever page its lecturer teaches from."""

from ui.app.scene import Scene
from ui.app.text import Text


def show(t: Text, scene: Scene) -> None:
    """Called on every page, once its address has been read."""
