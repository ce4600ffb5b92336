"""The sigmoid, and cross-entropy against MSE."""

from ui.app import lesson_page

lesson_page.show("loss")
