"""Reading a visitor's table, and turning it into something that the lessons can learn from."""

from .notes import Note, TableError
from .reader import Choices, Table, read_table

__all__ = ["Choices", "Note", "Table", "TableError", "read_table"]
