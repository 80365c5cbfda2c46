"""Walk a strategy's tree, watch it play an answer, and export or import one."""

from solverlib.dashboard.shell.fields import Choice
from solverlib.dashboard.shell.navigation import start_page
from solverlib.dashboard.tree.files import offer_comparison, show_files
from solverlib.dashboard.tree.source import pick_tree, show_figures
from solverlib.dashboard.tree.walking import show_walk
from solverlib.dashboard.tree.watching import show_game
from solverlib.dashboard.widgets.game_picker import pick_game

start_page("Tree", "A strategy's whole plan: what it guesses after every feedback.")
choice = pick_game(one_board=True)
shown = pick_tree(choice)
if shown:
    show_figures(shown)
    offer_comparison(shown)

views = {"walk": "Walk it", "watch": "Watch a game"}
if choice.game.has_tree_files:
    views["files"] = "Import, export"
view = Choice("view", views).segments("View", label_visibility="collapsed")

if view == "files":
    show_files(choice, shown)
elif shown and view == "walk":
    show_walk(shown)
elif shown:
    show_game(shown)
