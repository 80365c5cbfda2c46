"""Solvers for Wordle in any language, Nerdle and Hangman.

The names in `__all__` are the public API, which later releases keep. `docs/api.md` is its manual.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from solverlib.errors import CancelledError, GuesslabError, InputError, NoSolutionError

if TYPE_CHECKING:
    from solverlib.analysis.results import Contender
    from solverlib.api import (
        chart,
        difficulty,
        load_game,
        rank_openers,
        read_tree,
        read_words,
        register_strategy,
        review,
        simulate,
        suggest,
        table,
        write_tree,
    )
    from solverlib.progress import Progress

__all__ = [
    "CancelledError",
    "Contender",
    "GuesslabError",
    "InputError",
    "NoSolutionError",
    "Progress",
    "chart",
    "difficulty",
    "load_game",
    "rank_openers",
    "read_tree",
    "read_words",
    "register_strategy",
    "review",
    "simulate",
    "suggest",
    "table",
    "write_tree",
]

_HOMES = {"Contender": "analysis.results", "Progress": "progress"}

if not TYPE_CHECKING:
    # Loaded on first use, so that `guesslab --help` doesn't wait for NumPy and Numba.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"solverlib.{_HOMES.get(name, 'api')}"), name)

    def __dir__() -> list[str]:
        return __all__
