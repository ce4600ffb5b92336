"""Home has no settings of its own."""

from ui.app.scene import Scene

scene = Scene("home")
