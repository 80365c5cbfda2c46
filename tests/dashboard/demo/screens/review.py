import pandas as pd
import streamlit as st

from solverlib import dashboard as ui

ui.start_page("Review", "A board that Python colours, and one field of each type.")
game = ui.pick_game(["wordle", "nerdle"]).game
board = ui.Board(game, "played", colours=lambda guess: game.feedback(guess, "skill"), hidden=True)
board.draw()
st.text("moves=" + " ".join(":".join(move) for move in board.moves))
name = ui.Text("name").text_input("Name")
ui.Integer("top", 10, 1, 50).number_input("Top")
ui.Flag("spoil").toggle("Spoil")
ui.Choices("friends", ["a,b", "c%2C", "d"], default=["d"]).multiselect("Friends")
st.info(ui.literal(name))
ui.download_csv("Download", pd.DataFrame({"name": [name]}), f"{name}.csv")
