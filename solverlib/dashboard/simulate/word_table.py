"""A table in which a tap on a row picks its word."""

from collections.abc import Mapping
from typing import Any

import pandas as pd
import streamlit as st

from solverlib.dashboard.fields import Text
from solverlib.dashboard.text import literal

_ROW_PIXELS = 35
_MOST_ROWS = 8


def show_word_table(
    table: pd.DataFrame, field: Text, columns: Mapping[str, Any], name: str
) -> None:
    """The words are the first column, and the one that is tapped goes into the field."""
    key = f"words:{name}"

    def pick() -> None:
        for row, _ in st.session_state[key].selection.cells:
            if row < len(table):
                field.set(str(table.iloc[row, 0]))
                # On a phone, what the tap has changed is often off the screen.
                st.toast(literal(f"Now showing {field.get()}."), duration=2)

    st.dataframe(
        table,
        hide_index=True,
        column_config=columns,
        height=(min(len(table), _MOST_ROWS) + 1) * _ROW_PIXELS + 3,
        key=key,
        on_select=pick,
        selection_mode="single-cell",
    )
