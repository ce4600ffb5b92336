"""Why a straight line and a 0.5 cut fail on yes/no labels."""

from ui.app import lesson_page

lesson_page.show("regression")
