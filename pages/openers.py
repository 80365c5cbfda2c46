"""Rank every opener, look up your own, and see what to play second."""

import streamlit as st

from solverlib import dashboard as ui
from solverlib.dashboard import openers as sections

ui.start_page("Openers", "Which first guess is best, and how good is yours?")
choice = ui.pick_game(["wordle", "nerdle"])
contest = sections.pick_contest(choice)
ranking = sections.rank(contest)

if ranking:
    best, mine = st.columns(2, gap="small", border=True)
    with best:
        sections.show_leader(contest, ranking)
    with mine:
        opener = sections.ask_for_opener(choice.game)
    sections.show_table(contest, ranking)

    chart, follow_up = st.columns(2, gap="medium")
    with follow_up:
        games = sections.show_second_guesses(contest, opener or ranking.leader)
    entry = None
    if opener:
        entry = sections.look_up(ranking, opener, games)
        with mine:
            sections.show_entry(contest, ranking, entry)
    with chart:
        sections.show_chart(contest, ranking, entry)
