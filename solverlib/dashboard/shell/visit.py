"""Objects that last for a visit."""

from collections.abc import Callable
from typing import TypeVar

import streamlit as st

T = TypeVar("T")


def for_this_visit(name: str, make: Callable[[], T]) -> T:
    """The visitor's object of this name, made at the first call. It outlives a page change."""
    key = f"visit:{name}"
    # One look-up, not two: each is slow, and a rerun makes hundreds.
    kept: T | None = st.session_state.get(key)
    if kept is None:
        kept = st.session_state[key] = make()
    return kept
