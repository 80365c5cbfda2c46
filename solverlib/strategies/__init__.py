"""Ways to rank guesses: one file for each family, and one registry.

Pages and commands import only these names.
"""

from solverlib.strategies.registry import Contender, StrategyLike, find_strategy, strategies_for
from solverlib.strategies.run_context import RunContext
from solverlib.strategies.strategy import Plan, Ranking, Strategy

__all__ = [
    "Contender",
    "Plan",
    "Ranking",
    "RunContext",
    "Strategy",
    "StrategyLike",
    "find_strategy",
    "strategies_for",
]
