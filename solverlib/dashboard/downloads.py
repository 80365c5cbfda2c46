"""Download buttons. The content is made on a click, not on every rerun."""

import re
from collections.abc import Callable

import pandas as pd
import streamlit as st

from solverlib.charts import csv_text


def download_csv(
    label: str, frame: pd.DataFrame | Callable[[], pd.DataFrame], file_name: str
) -> None:
    """A table in which formulas and equations stay text in a spreadsheet."""

    def content() -> str:
        # Without the byte-order mark, Excel reads accented letters in a legacy code page.
        text = csv_text(frame if isinstance(frame, pd.DataFrame) else frame())
        return "\ufeff" + text.removeprefix("\ufeff")

    download_text(label, content, file_name, mime="text/csv")


def download_text(
    label: str, content: Callable[[], str], file_name: str, *, mime: str = "text/plain"
) -> None:
    """A text file. The name may hold a user's text; `content` must not call Streamlit."""
    safe_name = re.sub(r"[^\w.-]+", "-", file_name)[-100:].lstrip(".-")
    st.download_button(
        label, content, safe_name, mime, on_click="ignore", icon=":material/download:"
    )
