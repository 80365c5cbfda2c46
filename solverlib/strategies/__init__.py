"""Ways to rank guesses: one file for each family, and one registry."""

from solverlib.strategies import hangman, heuristics, one_step, searching
from solverlib.strategies.registry import (
    default_strategy,
    find_strategy,
    register,
    strategies_for,
)
from solverlib.strategies.strategy import Effort, Plan, Ranking, Strategy

__all__ = [
    "Effort",
    "Plan",
    "Ranking",
    "Strategy",
    "default_strategy",
    "find_strategy",
    "register",
    "strategies_for",
]

for _family in (one_step, heuristics, searching, hangman):
    for _strategy in _family.STRATEGIES:
        register(_strategy)
