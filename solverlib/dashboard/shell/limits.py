"""The limits that a host can change by environment variables."""

import math
import os
from dataclasses import dataclass

from solverlib.errors import GuesslabError
from solverlib.games.game import Game


class LimitError(GuesslabError):
    """A job is more than this server takes on."""


@dataclass(frozen=True)
class Limit:
    """A number above zero, and what it counts."""

    variable: str
    default: int
    unit: str

    @property
    def value(self) -> float:
        setting = os.environ.get(self.variable) or self.default
        try:
            number = float(setting)
        except ValueError:
            number = math.nan
        if not number > 0:
            raise LimitError(f"{self.variable} must be a number above zero, not {setting!r}.")
        return number

    def require(self, size: float) -> None:
        """Raises LimitError, which names the limit, if the size is over it."""
        if size > self.value:
            raise LimitError(f"This job has {size:,.0f} {self.unit}, and the limit here is {self}.")

    def __str__(self) -> str:
        return f"{self.value:,.0f} {self.unit} ({self.variable})"


MAX_PAIRS = Limit("GUESSLAB_MAX_PAIRS", 2_000_000_000, "pairs of a guess and an answer")
MAX_RANKING_PAIRS = Limit("GUESSLAB_MAX_RANKING_PAIRS", 100_000_000_000, "pairs to rank")
MAX_SEARCH_ANSWERS = Limit("GUESSLAB_MAX_SEARCH_ANSWERS", 20_000, "answers to search")
MAX_OPENERS = Limit("GUESSLAB_MAX_OPENERS", 20_000, "openers to play")
MAX_CONTENDERS = Limit("GUESSLAB_MAX_CONTENDERS", 12, "contenders")
MAX_SWEEP = Limit("GUESSLAB_MAX_SWEEP", 120, "simulations in a sweep")

JOB_WORKERS = Limit("GUESSLAB_JOB_WORKERS", 3, "jobs at once")
JOB_QUEUE = Limit("GUESSLAB_JOB_QUEUE", 40, "waiting jobs")
JOBS_PER_VISITOR = Limit("GUESSLAB_JOBS_PER_VISITOR", 6, "unfinished jobs a visitor")
JOB_SECONDS = Limit("GUESSLAB_JOB_SECONDS", 600, "seconds")
MEMORY = Limit("GUESSLAB_MEMORY_MB", 600, "MB of memory")
# Release 1.0 limited each cache on its own, and its hosts may still set these.
CACHE_LIMITS = (
    Limit("GUESSLAB_JOB_MEMORY_MB", 32, "MB of finished results"),
    Limit("GUESSLAB_ADVICE_MEMORY_MB", 32, "MB of suggestions"),
    Limit("GUESSLAB_LIST_MEMORY_MB", 100, "MB of uploaded lists"),
    Limit("GUESSLAB_TREE_MEMORY_MB", 32, "MB of imported trees"),
)
MAX_TREE_FILE = Limit("GUESSLAB_MAX_TREE_MB", 5, "MB for a tree file")


def job_sizes(*games: Game, searches: bool = False) -> dict[Limit, float]:
    """What playing every answer counts against the limits."""
    sizes: dict[Limit, float] = {MAX_PAIRS: sum(game.pairs for game in games)}
    if searches:
        sizes[MAX_SEARCH_ANSWERS] = max(len(game.words.answers) for game in games)
    return sizes
