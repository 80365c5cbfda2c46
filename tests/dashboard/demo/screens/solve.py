import streamlit as st

from solverlib import dashboard as ui

ui.start_page("Solve", "A board, and the moves that it gives.")
choice = ui.pick_game()
strategy = ui.pick_strategy(choice)
board = ui.Board(choice.game)
board.draw(
    {index: "A fuzzy guess." for index, move in enumerate(board.moves) if move[0] == "fuzzy"}
)
st.text("moves=" + " ".join(":".join(move) for move in board.moves))
st.button("Play", on_click=board.play, args=("e" if choice.game.kind == "hangman" else "crane",))
st.button("Mend", on_click=board.replace, args=([("mends", "ggbbb")],))
ui.show_board(choice.game, board.moves)
st.code(choice.command("suggest", *strategy.options()))
