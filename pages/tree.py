"""Walk a strategy's tree, watch it play an answer, and export or import one."""

from solverlib import dashboard as ui
from solverlib.dashboard import tree as sections

ui.start_page("Tree", "A strategy's whole plan: what it guesses after every feedback.")
choice = ui.pick_game()
shown = sections.pick_tree(choice)
if shown:
    sections.show_figures(shown)
    sections.offer_comparison(shown)

views = {"walk": "Walk it", "watch": "Watch a game"}
if choice.game.kind != "hangman":
    views["files"] = "Import, export"
view = ui.Choice("view", views).segments("View", label_visibility="collapsed")

if view == "files":
    sections.show_files(choice, shown)
elif shown and view == "walk":
    sections.show_walk(shown)
elif shown:
    sections.show_game(shown)
