"""A group's table and chart over the days."""

from datetime import date

import pandas as pd
import streamlit as st

from solverlib.caching import derived
from solverlib.dashboard.shell.fields import Choice
from solverlib.dashboard.widgets.charts import show_chart
from solverlib.dashboard.widgets.downloads import download_csv
from solverlib.dashboard.widgets.tables import signed, table_html
from solverlib.features.play import rooms
from solverlib.features.play.charts import DAYS_SHOWN, Figure, days_chart
from solverlib.features.play.history import games_table, players_table
from solverlib.features.play.rating import has_skill_and_luck
from solverlib.features.play.rooms import Room
from solverlib.games.game import Game

_FIGURES: dict[Figure, str] = {"cost": "Results", "inaccuracy": "Inaccuracy", "luck": "Luck"}
_FIGURE = Choice("chart", _FIGURES)
_HEADINGS = ("Player", "Wins", "Mean", "Streak (best)", "Inaccuracy", "Luck")


def show_history(group: Room, game: Game, today: date) -> None:
    def tables() -> tuple[pd.DataFrame, pd.DataFrame]:
        games = games_table(rooms.entries_of(group.id))
        return games, players_table(games, today)

    # Read again, since this very run may have finished a game.
    group = rooms.find_room(group.id) or group
    games, players = derived.get_or_make(("history", group.id, group.revision, today), tables)
    if games.empty:
        return
    costs = game.cost_noun.many
    rows = [
        (
            each["player"],
            f"{each['wins']}/{each['played']}",
            "" if pd.isna(each["mean"]) else f"{each['mean']:.2f}",
            f"{each['streak']} ({each['best_streak']})",
            "" if pd.isna(each["luck"]) else f"{each['inaccuracy']:.2f}",
            "" if pd.isna(each["luck"]) else signed(each["luck"]),
        )
        for each in players.to_dict("records")
    ]
    is_rated = has_skill_and_luck(game)
    shown = None if is_rated else -2
    about_skill = is_rated * (
        " Inaccuracy and luck are means over the games whose words are known, and the bot plays "
        "those days."
    )
    totals, days = st.columns(2, gap="medium")
    with totals:
        st.subheader("Over the days", anchor=False)
        st.html(
            table_html(_HEADINGS[:shown], [row[:shown] for row in rows])
            + f'<p class="gl-note">A win is a solved game, and the mean is the {costs} of those. A '
            f"streak is days won in a row.{about_skill}</p>"
        )
        with st.container(horizontal=True):
            download_csv(
                "Every game, as CSV", games.rename(columns={"cost": costs}).round(3), "games.csv"
            )
            download_csv("This table, as CSV", players.round(3), "players.csv")
    with days:
        place = st.container()
        figure = _FIGURE.default
        if is_rated:
            figure = _FIGURE.segments("The chart shows", label_visibility="collapsed")
        with place:
            chart = days_chart(games, list(players["player"]), figure, game.limit, game.boards)
            note = f"The last {DAYS_SHOWN} days played. Green is good, and red is bad."
            show_chart(f"{_FIGURES[figure]} by day", chart, note)
