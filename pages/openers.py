"""Rank every opener, look up your own, and see what to play second."""

import streamlit as st

from solverlib.dashboard.openers.contest import pick_contest
from solverlib.dashboard.openers.lookup import ask_for_opener, look_up, show_entry
from solverlib.dashboard.openers.ranking import rank, show_cloud, show_leader, show_table
from solverlib.dashboard.openers.second_guesses import show_second_guesses
from solverlib.dashboard.shell.navigation import start_page
from solverlib.dashboard.widgets.game_picker import WORD_GAMES, pick_game

start_page("Openers", "Which first guess is best, and how good is yours?")
choice = pick_game(WORD_GAMES)
contest = pick_contest(choice)
ranking = rank(contest)

if ranking:
    best, mine = st.columns(2, gap="small", border=True)
    with best:
        show_leader(contest, ranking)
    with mine:
        opener = ask_for_opener(choice.game)
    show_table(contest, ranking)

    chart, follow_up = st.columns(2, gap="medium")
    with follow_up:
        games = show_second_guesses(contest, opener or ranking.leader)
    entry = None
    if opener:
        entry = look_up(ranking, opener, games)
        with mine:
            show_entry(contest, ranking, entry)
    with chart:
        show_cloud(contest, ranking, entry)
