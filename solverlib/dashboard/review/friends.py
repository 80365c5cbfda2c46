"""Friends' games of the same answer: adding them, and comparing them."""

from functools import partial

import pandas as pd
import streamlit as st

from solverlib.dashboard.review import wording
from solverlib.dashboard.review.played import PlayedGame
from solverlib.dashboard.review.rating import Reviews
from solverlib.dashboard.shell.fields import Items
from solverlib.dashboard.shell.text import excerpt, literal, show_error
from solverlib.dashboard.widgets.charts import show_chart
from solverlib.dashboard.widgets.review_links import MAX_FRIENDS, Player, read_player
from solverlib.dashboard.widgets.tables import signed, table_html
from solverlib.errors import InputError
from solverlib.features.play.rooms import MAX_NAME
from solverlib.features.play.shares import has_squares, read_shares
from solverlib.features.play.standings import BOT
from solverlib.features.review.charts import skill_and_luck_chart
from solverlib.games.game import Game

_NAME_KEY, _GUESSES_KEY, _ERROR_KEY = "friend-name", "friend-guesses", "friend-error"


def show_comparison(played: PlayedGame, reviews: Reviews) -> None:
    """Everybody on one chart of skill against luck, and in a table, the best result first."""
    if len(reviews.by_name) < 2:
        return
    game = played.game
    standings = {name: wording.standing(game, each) for name, each in reviews.by_name.items()}
    ranked = sorted(reviews.by_name.items(), key=lambda pair: standings[pair[0]])
    # A game that is not over has had fewer moves in which to go wrong.
    over = [pair for pair in ranked if standings[pair[0]][0] < wording.UNFINISHED]
    rows = [(name, each.inaccuracy, each.luck) for name, each in over]
    bot_luck = reviews.own.par - len(reviews.own.solver_moves)
    frame = pd.DataFrame([*rows, (BOT, 0.0, bot_luck)], columns=["name", "inaccuracy", "luck"])
    note = "Higher is more skilful, and further right is luckier. The bot is the yardstick."
    note += " A game joins the chart once it is over." * (len(over) < len(ranked))
    show_chart("Skill against luck", skill_and_luck_chart(frame, BOT), note)
    cells = [
        (name, wording.score(game, each), f"{each.inaccuracy:.2f}", signed(each.luck))
        for name, each in ranked
    ]
    st.html(table_html(("Player", "Result", "Inaccuracy", "Luck"), cells))
    # The board marks those of the visitor's own game, and a warning would name a hidden guess.
    for name, each in [] if played.is_hidden else list(reviews.by_name.items())[1:]:
        for warning in each.warnings:
            st.warning(literal(f"{name}: {warning}"))


def edit_friends(played: PlayedGame) -> None:
    if (field := played.friends_field) is None:
        return
    with st.expander("Add a friend's game", key="add-friend", icon=":material/group_add:"):
        with st.form("friend", border=False):
            st.text_input("Friend's name", key=_NAME_KEY, max_chars=MAX_NAME, autocomplete="off")
            st.text_input(
                "Their guesses, with spaces between them",
                key=_GUESSES_KEY,
                max_chars=1_000,
                autocomplete="off",
            )
            st.form_submit_button("Add the game", on_click=partial(_add, played, field))
        if error := st.session_state.pop(_ERROR_KEY, None):
            show_error(error)
        with st.container(horizontal=True):
            for place, friend in enumerate(played.friends):
                st.button(
                    literal(f"Remove {friend.name}"),
                    f"remove-friend-{place}",
                    on_click=field.set,
                    args=(played.friends[:place] + played.friends[place + 1 :],),
                    icon=":material/close:",
                )


def _add(played: PlayedGame, field: Items[Player]) -> None:
    state = st.session_state
    try:
        friend = read_player(
            played.game, state[_NAME_KEY], _guesses_in(played.game, state[_GUESSES_KEY])
        )
        _require_room_for(played, friend)
    except InputError as error:
        state[_ERROR_KEY] = str(error)
        return
    field.set((*played.friends, friend))
    state[_NAME_KEY] = state[_GUESSES_KEY] = ""


def _guesses_in(game: Game, text: str) -> str:
    """A pasted result will do, if its words stand beside its squares."""
    if not has_squares(text):
        return text
    share = read_shares(game, text)[0]
    if not share.words:
        raise InputError(wording.ONLY_SQUARES)
    return " ".join(share.words[: len(share.feedback)])


def _require_room_for(played: PlayedGame, friend: Player) -> None:
    if len(played.friends) >= MAX_FRIENDS:
        raise InputError(f"A review holds up to {MAX_FRIENDS} friends.")
    if any(each.name == friend.name for each in played.friends):
        raise InputError(f"{excerpt(friend.name)} is here already. Remove that game first.")
    if played.goes_on_after_winning(friend):
        raise InputError("One of these guesses wins the game, but more follow it.")
