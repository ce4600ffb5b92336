"""Registers the browser components, which are plain JavaScript files beside this one."""

from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st


@cache
def _code(files: tuple[str, ...]) -> str:
    return "\n".join((Path(__file__).parent / name).read_text("utf-8") for name in files)


def component(name: str, *files: str) -> Any:
    """The files are joined into one module. It draws into the page itself, so `style.css` applies."""
    return st.components.v2.component(name, js=_code(files), isolate_styles=False)
