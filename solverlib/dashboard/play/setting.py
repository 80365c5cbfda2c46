"""Setting an answer of one's own for friends."""

import streamlit as st

from solverlib.dashboard.play.wording import answer_noun
from solverlib.dashboard.shell.text import showing_errors
from solverlib.dashboard.widgets.game_picker import GameChoice
from solverlib.dashboard.widgets.puzzles import (
    own_name,
    remember_name,
    set_puzzle,
)
from solverlib.errors import InputError
from solverlib.features.play.rooms import MAX_NAME


def show_setting(choice: GameChoice) -> None:
    game = choice.game
    noun = answer_noun(game) + " or phrase" * game.guesses_letters
    st.caption(
        f"Choose any {noun}, and get a link. All who open it play against each other and the bot, "
        "and you see how they do."
    )
    with st.form("setting", border=False, width=480):
        typed = st.text_input(
            f"Your {noun}",
            max_chars=100 * game.boards,
            placeholder="With commas or spaces between" if game.boards > 1 else None,
            autocomplete="off",
        )
        name = st.text_input("Your name", own_name(), MAX_NAME, placeholder="Optional")
        is_sent = st.form_submit_button(
            "Set it for friends", type="primary", icon=":material/send:"
        )
    if is_sent:
        with showing_errors():
            if not typed.strip():
                raise InputError(f"Type the {noun} that your friends are to find.")
            remember_name(name)
            set_puzzle(choice, typed)
