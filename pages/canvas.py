"""A classifier of points in the plane, retrained under the hand."""

from ui.app import lesson_page

lesson_page.show("canvas")
