"""The sections of the Openers page."""

from solverlib.dashboard.openers.contest import pick_contest
from solverlib.dashboard.openers.lookup import ask_for_opener, look_up, show_entry
from solverlib.dashboard.openers.ranking import rank, show_chart, show_leader, show_table
from solverlib.dashboard.openers.second_guesses import show_second_guesses

__all__ = [
    "ask_for_opener",
    "look_up",
    "pick_contest",
    "rank",
    "show_chart",
    "show_entry",
    "show_leader",
    "show_second_guesses",
    "show_table",
]
