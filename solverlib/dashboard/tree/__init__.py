"""The sections of the Tree page."""

from solverlib.dashboard.tree.files import offer_comparison, show_files
from solverlib.dashboard.tree.source import pick_tree, show_figures
from solverlib.dashboard.tree.walking import show_walk
from solverlib.dashboard.tree.watching import show_game

__all__ = ["offer_comparison", "pick_tree", "show_figures", "show_files", "show_game", "show_walk"]
