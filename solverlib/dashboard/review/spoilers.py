"""What stands in for the board when a link brings an answer that the visitor hasn't asked for."""

import streamlit as st

from solverlib.dashboard.review.played import PlayedGame
from solverlib.dashboard.review.state import (
    NAME,
    RIVALS,
    TASK,
    TRIES,
    SecretField,
    known_answers,
    players_field,
)
from solverlib.dashboard.shell import links
from solverlib.dashboard.shell.text import literal
from solverlib.dashboard.widgets.static_board import show_board


def offer_to_reveal(played: PlayedGame) -> None:
    whose = literal(f"{NAME.get()}'s") if NAME.get().strip() else "This"
    st.markdown(f"{whose} game came by a link, so its answer and guesses are hidden.")
    show_board(played.game, played.moves, blank=True)
    with st.container(horizontal=True):
        st.button("Play it first", on_click=_play_it, args=(played,), type="primary")
        st.button(
            "Show the answer", on_click=known_answers().update, args=({played.answer: False},)
        )


def _play_it(played: PlayedGame) -> None:
    rivals = players_field(played.game, RIVALS)
    players = played.players(NAME.get().strip() or "Challenger")
    rivals.set(tuple(each for each in players if each.guesses)[: rivals.max_items])
    SecretField(played.game).set(played.answer)
    links.current_link().put(TRIES, None)
    NAME.set("")
    TASK.set("bot")
