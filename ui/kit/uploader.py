"""Streamlit's file uploader, in the visitor's language and with nothing kept on disk or afterwards."""

import json
from collections.abc import Callable
from typing import Literal

import streamlit as st

from ui.draw import markup
from ui.host import budget_uploads
from ui.words.text import Text


def uploader(
    t: Text,
    name: str,
    label: str,
    hint: str,
    megabytes: int,
    take: Callable[[str, bytes], None],
    hide_label: bool = False,
) -> None:
    """Calls `take` with a file's name and content, then empties itself. `hint` is plain text."""
    budget_uploads.guard()
    edition = st.session_state.get(f"{name}-uploads", 0)
    key = f"{name}-file-{edition}"

    def receive() -> None:
        """A request that left the browser before this box was emptied names the file again."""
        if st.session_state.get(f"{name}-uploads", 0) == edition and (upload := st.session_state.get(key)):
            take(upload.name, upload.getvalue())
            st.session_state[f"{name}-uploads"] = edition + 1
            budget_uploads.release(upload.file_id)

    with st.container(key=f"uploader-{name}"):
        visibility: Literal["collapsed", "visible"] = "collapsed" if hide_label else "visible"
        st.file_uploader(
            label, key=key, on_change=receive, max_upload_size=megabytes, label_visibility=visibility
        )
    # Streamlit's own words are English. The style sheet puts these in their place.
    host = Text("host", t.language)
    words = {part: host.plain(f"uploader.{part}", limit=megabytes) for part in ("button", "drop", "failed")}
    variables = "".join(
        f"--{part}:{json.dumps(text, ensure_ascii=False)};" for part, text in {**words, "hint": hint}.items()
    )
    st.html(markup.embedded("style", f".st-key-uploader-{name} {{{variables}}}"))
