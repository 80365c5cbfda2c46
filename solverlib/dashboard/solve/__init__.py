"""The sections of the Solve page."""

from solverlib.dashboard.solve.advising import Situation, read_situation
from solverlib.dashboard.solve.buckets import show_buckets
from solverlib.dashboard.solve.candidates import (
    show_candidates,
    show_letters,
    show_some_candidates,
)
from solverlib.dashboard.solve.notices import show_notices, warn_of_trap
from solverlib.dashboard.solve.other_strategies import show_other_strategies
from solverlib.dashboard.solve.state import VIEW
from solverlib.dashboard.solve.suggestions import show_best_guess, show_suggestions

__all__ = [
    "VIEW",
    "Situation",
    "read_situation",
    "show_best_guess",
    "show_buckets",
    "show_candidates",
    "show_letters",
    "show_notices",
    "show_other_strategies",
    "show_some_candidates",
    "show_suggestions",
    "warn_of_trap",
]
