"""The front door."""

from ui.app.scene import Scene

scene = Scene("home")
