"""From a template to a notebook. A line `# %%`, `# %% markdown` or `# %% folded` starts each cell."""

import json
import re
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

CELL = re.compile(r"^# %% ?(\w*)\n", re.M)
FOLDED = {"jupyter": {"source_hidden": True}, "cellView": "form"}  # for Jupyter, and for Colab
METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}


def templates(folder: Path) -> Environment:
    """In them the filter `py` writes a value as a Python literal."""
    found = Environment(
        loader=FileSystemLoader(folder),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    found.filters["py"] = repr
    return found


def ipynb(text: str) -> str:
    """The text of the file, in format 4.5."""
    _, *parts = CELL.split(text)
    cells = [_cell(i, *part) for i, part in enumerate(zip(parts[::2], parts[1::2], strict=True))]
    notebook = {"cells": cells, "metadata": METADATA, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, indent=1, ensure_ascii=False)


def _cell(number: int, kind: str, source: str) -> dict[str, Any]:
    cell = {"id": f"cell-{number}", "metadata": {}, "source": source.strip().splitlines(keepends=True)}
    if kind == "markdown":
        return cell | {"cell_type": "markdown"}
    folded = {"metadata": FOLDED} if kind == "folded" else {}
    return cell | {"cell_type": "code", "execution_count": None, "outputs": []} | folded
