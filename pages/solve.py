"""Enter the game so far, and see what to play next."""

from functools import partial

import streamlit as st

from solverlib.dashboard.shell.navigation import start_page
from solverlib.dashboard.solve.advising import read_situation
from solverlib.dashboard.solve.boards import each_board, notes_on, pick_board
from solverlib.dashboard.solve.buckets import show_buckets
from solverlib.dashboard.solve.candidates import show_candidates, show_letters, show_some_candidates
from solverlib.dashboard.solve.notices import show_notices, warn_of_trap
from solverlib.dashboard.solve.other_strategies import show_other_strategies
from solverlib.dashboard.solve.phrases import start_phrase
from solverlib.dashboard.solve.state import VIEW
from solverlib.dashboard.solve.suggestions import show_best_guess, show_suggestions
from solverlib.dashboard.widgets.board import Board
from solverlib.dashboard.widgets.game_picker import pick_game
from solverlib.dashboard.widgets.review_links import link_to_review
from solverlib.dashboard.widgets.strategy_picker import pick_strategy

start_page("Solve", "Enter your guesses, and see what to play next.")
choice = pick_game(real_game=True)
strategy = pick_strategy(choice)
board = Board(choice.game, on_phrase=partial(start_phrase, choice))

playing, advising = st.columns([4, 5] if choice.game.boards <= 4 else [7, 5], gap="medium")
suggestions = advising.container(key="suggestions")
with advising:
    situation = read_situation(choice, strategy, board.moves)
with suggestions:
    show_suggestions(situation, board)
boards = each_board(situation)
with playing:
    show_best_guess(situation, boards, board)
    board.draw(situation.problems, notes_on(boards))
    show_notices(situation, boards, board)
    link_to_review(choice.game, board.moves)
    traps = st.container(key="traps")
    show_some_candidates(boards)

if any(each.has_choice for each in boards):
    st.container(key="closer-look").subheader("A closer look", anchor=False)
    view = VIEW.segments("Show", label_visibility="collapsed")
    if view == "strategies":
        show_other_strategies(situation, board)
    else:
        views = {"buckets": show_buckets, "candidates": show_candidates, "letters": show_letters}
        views[view](pick_board(situation, boards))

with traps:
    warn_of_trap(situation)
