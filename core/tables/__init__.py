"""Reading a visitor's table, and turning it into something that the lessons can learn from."""

from .choices import Answer, Choices, Question
from .limits import estimate
from .notes import Note, TableError
from .reader import Table, read_table

__all__ = ["Answer", "Choices", "Note", "Question", "Table", "TableError", "estimate", "read_table"]
