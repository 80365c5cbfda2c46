"""What is known of a game's openers without playing, and how many are quick to play."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from solverlib.analysis.openers import Opener, ranked_openers
from solverlib.api import shipped
from solverlib.api.openers import LEADING
from solverlib.games.game import Game
from solverlib.games.wordle import Wordle
from solverlib.strategies import find_strategy

# In pairs of a guess and an answer, summed over the openers: some seconds of a greedy strategy.
_QUICK_PAIRS = 2 * 10**9
_SEARCH_SLOWDOWN = 10
_FEW_OPENERS = 600
_LEADING_COUNTS = (LEADING, 50, 20, 10, 5)


class FullTable(NamedTuple):
    """A shipped table of all openers: the rules and the strategy that played on."""

    game: Game
    strategy: str

    def rank_of(self, row: int) -> int:
        """One more than the number of openers with a lower total."""
        outcomes = shipped.opener_outcomes(self.game, self.strategy)
        return 1 + sum(other.total < outcomes[row].total for other in outcomes.values())


@lru_cache(maxsize=4)
def full_table(game: Game) -> FullTable | None:
    """The shipped table of all of a game's openers. Its follow-up may keep to the candidates."""
    if not isinstance(game, Wordle):
        return None
    for rules in (game, replace(game, candidates_only=True)):
        for strategy in shipped.index().get(rules.key, {}).get("openers", {}):
            if len(shipped.opener_outcomes(rules, strategy)) == len(game.guesses):
                return FullTable(rules, strategy)
    return None


def proven_openers(game: Game) -> list[Opener]:
    """The shipped results of `optimal`, the best first; often none."""
    known = shipped.opener_outcomes(game, "optimal")
    return ranked_openers(game, known, list(known), known)


def is_best_of_all(game: Game) -> bool:
    """Whether the first of the `proven_openers` is proven against every other opener too."""
    known = shipped.best_tree(game)
    return known is not None and known.plan.opener_proven


def quick_count(game: Game, strategy: str) -> int:
    """How many leading openers are shipped, or can be played out while a visitor waits."""
    searches = find_strategy(game, strategy).searches
    if len(shipped.opener_outcomes(game, "optimal" if searches else strategy)) >= LEADING:
        return LEADING
    pairs = len(game.answers) * len(game.guesses) * (_SEARCH_SLOWDOWN if searches else 1)
    if len(game.guesses) <= _FEW_OPENERS and not searches:
        return len(game.guesses)
    return next((n for n in _LEADING_COUNTS if n * pairs <= _QUICK_PAIRS), _LEADING_COUNTS[-1])
