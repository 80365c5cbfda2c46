"""Rate answers by what they cost a solver, and draw easy or hard ones."""

import streamlit as st

from solverlib import dashboard as ui
from solverlib.analysis.difficulty_tables import ratings_table
from solverlib.dashboard.difficulty.draw import show_draw
from solverlib.dashboard.difficulty.overview import show_distribution, show_ends, show_formula
from solverlib.dashboard.difficulty.rating import QUICK_STRATEGIES, rate_answers
from solverlib.dashboard.difficulty.word import ask_and_rate
from solverlib.dashboard.simulate.scope import pick_scope

ui.start_page("Difficulty", "Rate a word, or draw easy or hard ones for a game.")
choice = ui.pick_game()
strategy = ui.pick_strategy(choice, QUICK_STRATEGIES.get(choice.game.kind))
scope = pick_scope(choice)

views = {"rate": "Rate a word", "draw": "Draw words"}
if choice.game.kind == "nerdle":
    views = {"rate": "Rate an equation", "draw": "Draw equations"}
elif choice.game.kind == "hangman":
    views["formula"] = "Quick formula"
view = ui.Choice("view", views).segments("View", label_visibility="collapsed")

ratings = rate_answers(scope, strategy)
if ratings and view == "draw":
    show_draw(ratings)
elif ratings and view == "formula":
    show_formula(ratings)
elif ratings:
    one_word, all_words = st.columns(2, gap="large")
    with one_word:
        rating = ask_and_rate(ratings)
    with all_words:
        show_distribution(ratings, rating)
        show_ends(ratings)
        rated = ratings.rated
        ui.download_csv("Download every rating", lambda: ratings_table(rated), "difficulty.csv")
