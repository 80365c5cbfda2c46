"""Objects that last for a visit."""

from collections.abc import Callable
from typing import TypeVar

import streamlit as st

T = TypeVar("T")


def for_this_visit(name: str, make: Callable[[], T]) -> T:
    """The visitor's object of this name, made at the first call. It outlives a page change."""
    key = f"visit:{name}"
    if key not in st.session_state:
        st.session_state[key] = make()
    kept: T = st.session_state[key]
    return kept
