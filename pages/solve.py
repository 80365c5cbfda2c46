"""Enter the game so far, and see what to play next."""

import streamlit as st

from solverlib import dashboard as ui
from solverlib.dashboard import review, solve

ui.start_page("Solve", "Enter your guesses, and see what to play next.")
choice = ui.pick_game()
strategy = ui.pick_strategy(choice)
board = ui.Board(choice.game)

playing, advising = st.columns([4, 5], gap="medium")
suggestions = advising.container(key="suggestions")
with advising:
    situation = solve.read_situation(choice, strategy, board.moves)
with suggestions:
    solve.show_suggestions(situation, board)
with playing:
    solve.show_best_guess(situation, board)
    board.draw(situation.problems)
    solve.show_notices(situation, board)
    review.link_to_review(choice.game, board.moves)
    traps = st.container(key="traps")
    solve.show_some_candidates(situation)

if situation.open_advice:
    st.container(key="closer-look").subheader("A closer look", anchor=False)
    match solve.VIEW.segments("Show", label_visibility="collapsed"):
        case "buckets":
            solve.show_buckets(situation)
        case "candidates":
            solve.show_candidates(situation)
        case "letters":
            solve.show_letters(situation)
        case "strategies":
            solve.show_other_strategies(situation, board)

with traps:
    solve.warn_of_trap(situation)
