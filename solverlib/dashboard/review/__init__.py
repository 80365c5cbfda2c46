"""The sections of the Review page."""

from solverlib.dashboard.review.beat_the_bot import play_hidden_answer
from solverlib.dashboard.review.entering import enter_own_game, link_to_review
from solverlib.dashboard.review.friends import edit_friends, show_comparison
from solverlib.dashboard.review.played import PlayedGame
from solverlib.dashboard.review.rating import rate
from solverlib.dashboard.review.report import show_boards, show_moves, show_verdict
from solverlib.dashboard.review.sharing import show_sharing
from solverlib.dashboard.review.state import TASK
from solverlib.dashboard.review.veil import offer_to_unveil

__all__ = [
    "TASK",
    "PlayedGame",
    "edit_friends",
    "enter_own_game",
    "link_to_review",
    "offer_to_unveil",
    "play_hidden_answer",
    "rate",
    "show_boards",
    "show_comparison",
    "show_moves",
    "show_sharing",
    "show_verdict",
]
