"""The player's name, which this browser remembers."""

import streamlit as st

from solverlib.dashboard.play.seat import Seat
from solverlib.dashboard.shell.browser_memory import browser_memory
from solverlib.dashboard.shell.text import show_error
from solverlib.dashboard.widgets.puzzles import own_name, remember_name, unkept_puzzles
from solverlib.errors import GuesslabError
from solverlib.features.play import rooms


def ask_for_name(seat: Seat) -> None:
    key = f"name-{seat.room.id}"
    st.text_input(
        "Your name",
        # In this puzzle or group, it may have been given before the player chose one.
        own_name() and seat.own.name,
        rooms.MAX_NAME,
        key,
        placeholder="So that friends know who you are",
        autocomplete="nickname",
        width=480,
        on_change=_rename,
        args=(seat, key),
    )
    if error := st.session_state.pop("name-error", None):
        show_error(error)


def warn_if_forgetful() -> None:
    if not browser_memory().is_lasting:
        st.warning("This browser blocks site storage, so a reload will make you a new player.")


def _rename(seat: Seat, key: str) -> None:
    try:
        name = rooms.read_name(st.session_state[key])
        if name and seat.room.id not in unkept_puzzles():
            rooms.rename(seat.room.id, seat.own.player, name)
        remember_name(name)
    except GuesslabError as error:
        st.session_state["name-error"] = str(error)
