"""Setting an answer of one's own for friends."""

import streamlit as st

from solverlib.dashboard.shell.text import showing_errors
from solverlib.dashboard.widgets.game_picker import GameChoice
from solverlib.dashboard.widgets.puzzles import (
    chosen_rules,
    go_to_room,
    new_puzzle,
    own_name,
    remember_name,
)
from solverlib.errors import InputError
from solverlib.features.play.rooms import MAX_NAME
from solverlib.games.game import Game


def show_setting(choice: GameChoice) -> None:
    noun = choice.game.answer_noun
    st.caption(
        f"Choose any {noun}, and get a link. All who open it play your {noun} against each other "
        "and the bot, and you see how they do."
    )
    with st.form("setting", border=False, width=480):
        typed = st.text_input(f"Your {noun}", max_chars=100, autocomplete="off")
        name = st.text_input("Your name", own_name(), MAX_NAME, placeholder="Optional")
        is_sent = st.form_submit_button(
            "Set it for friends", type="primary", icon=":material/send:"
        )
    if is_sent:
        with showing_errors():
            if not typed.strip():
                raise InputError(f"Type the {noun} that your friends are to find.")
            game = _game_for(choice, typed)
            answer = game.parse_answer(typed)
            remember_name(name)
            go_to_room(new_puzzle(chosen_rules(choice, length=game.words.length), answer, "puzzle"))


def _game_for(choice: GameChoice, typed: str) -> Game:
    """At the answer's own length, if the list has that."""
    game, language = choice.game, choice.game.words.language
    length = len(language.split(language.fold("".join(typed.split()))))
    is_listed = choice.answers is None or length in choice.answers.lexicon.counts
    return choice.variant(length=length) if is_listed and length in game.lengths else game
