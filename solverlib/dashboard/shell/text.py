"""Showing text that came from a user, so that it stays text."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from solverlib.errors import GuesslabError

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Streamlit finds addresses, emoji codes and arrows after it has undone the escapes.
_INSIDE_A_SHORTHAND = re.compile(
    r"(?<=:)(?=//|[\w+-]+[:/])|(?<=\S)(?=@)|(?<=www)(?=\.)|(?<=\s[-<>~])(?=[-=>]+(?:\s|$))",
    re.IGNORECASE,
)
_WORD_JOINER = "\u2060"


def literal(text: object) -> str:
    """Markdown that shows the text as it is, on one line: no image, link, HTML or formatting.

    Use it wherever Streamlit reads Markdown: messages, captions, labels, metrics and buttons.
    """
    line = " ".join(str(text).split())
    return _PUNCTUATION.sub(r"\\\g<0>", _INSIDE_A_SHORTHAND.sub(_WORD_JOINER, line))


def excerpt(text: str, limit: int = 60) -> str:
    """The text in quotes, cut short if it is long."""
    return f"“{text}”" if len(text) <= limit else f"“{text[:limit]}…”"


def show_error(error: GuesslabError | str) -> None:
    st.error(literal(error), icon=":material/error:")


@contextmanager
def showing_errors(*, stop: bool = False) -> Iterator[None]:
    """Shows a GuesslabError as a message. The page goes on after the block, unless `stop`."""
    try:
        yield
    except GuesslabError as error:
        show_error(error)
        if stop:
            st.stop()
