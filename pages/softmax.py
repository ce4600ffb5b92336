"""From scores to probabilities."""

from ui.app import lesson_page

lesson_page.show("softmax")
