"""Text with a button that copies it. Streamlit's own is hidden along with the tables' export."""

import streamlit as st

from solverlib.dashboard.shell.streamlit_internals import Container
from solverlib.dashboard.shell.styles import joined_assets


def place_to_copy(label: str) -> Container:
    """A place for one code block, above a button that copies whatever the block then holds."""
    with st.container(gap="xsmall"):
        place = st.empty()
        component = st.components.v2.component(
            "guesslab_copy", js=joined_assets("copy.js"), isolate_styles=False
        )
        component(key=f"copy:{label}", data={"label": label})
    return place


def show_to_copy(text: str, label: str) -> None:
    """No two on a page may have the same label."""
    place_to_copy(label).code(text, language=None, wrap_lines=True)
