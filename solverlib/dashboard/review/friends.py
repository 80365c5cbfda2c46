"""Friends' games of the same answer: adding them, and comparing them."""

from functools import partial
from html import escape

import pandas as pd
import streamlit as st

from solverlib.dashboard.review import wording
from solverlib.dashboard.review.played import PlayedGame
from solverlib.dashboard.review.rating import Reviews
from solverlib.dashboard.review.state import BOT, MAX_FRIENDS, MAX_NAME, Player, read_player
from solverlib.dashboard.shell.fields import Items
from solverlib.dashboard.shell.text import excerpt, literal, show_error
from solverlib.dashboard.widgets.charts import show_chart
from solverlib.errors import InputError
from solverlib.features.review.charts import skill_and_luck_chart

_NAME_KEY, _GUESSES_KEY, _ERROR_KEY = "friend-name", "friend-guesses", "friend-error"


def show_comparison(played: PlayedGame, reviews: Reviews) -> None:
    """Everybody on one chart of skill against luck, and in a table, the most skilful first."""
    if len(reviews.by_name) < 2:
        return
    rows = [(name, each.inaccuracy, each.luck) for name, each in reviews.by_name.items()]
    bot_luck = reviews.own.par - len(reviews.own.solver_moves)
    frame = pd.DataFrame([*rows, (BOT, 0.0, bot_luck)], columns=["name", "inaccuracy", "luck"])
    note = "Higher is more skilful, and further right is luckier. The bot is the yardstick."
    show_chart("Skill against luck", skill_and_luck_chart(frame, BOT), note)
    body = "".join(
        f'<tr><th scope="row"><bdi>{escape(name)}</bdi></th>'
        f"<td>{wording.score(played.game, each)}</td>"
        f"<td>{each.inaccuracy:.2f}</td><td>{wording.signed(each.luck)}</td></tr>"
        for name, each in sorted(reviews.by_name.items(), key=lambda pair: pair[1].inaccuracy)
    )
    st.html(
        '<div class="gl-scroll"><table class="gl-table"><thead><tr><th>Player</th><th>Result</th>'
        f"<th>Inaccuracy</th><th>Luck</th></tr></thead><tbody>{body}</tbody></table></div>"
    )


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
        friend = read_player(played.game, state[_NAME_KEY], state[_GUESSES_KEY])
        _require_room_for(played, friend)
    except InputError as error:
        state[_ERROR_KEY] = str(error)
        return
    field.set((*played.friends, friend))
    state[_NAME_KEY] = state[_GUESSES_KEY] = ""


def _require_room_for(played: PlayedGame, friend: Player) -> None:
    if len(played.friends) >= MAX_FRIENDS:
        raise InputError(f"A review holds up to {MAX_FRIENDS} friends.")
    if any(each.name == friend.name for each in played.friends):
        raise InputError(f"{excerpt(friend.name)} is here already. Remove that game first.")
    if played.goes_on_after_winning(friend):
        raise InputError("One of these guesses wins the game, but more follow it.")
