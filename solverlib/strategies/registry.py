"""The one registry. What is here shows up on every page, in the command line and in the tests."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from solverlib.errors import InputError
from solverlib.games.game import Game
from solverlib.games.tree import Tree
from solverlib.strategies import hangman, heuristics, one_step, searching
from solverlib.strategies.custom import BucketScore, tree_strategy
from solverlib.strategies.parameters import read_spec
from solverlib.strategies.strategy import Strategy

_BUILT_IN = [
    each for family in (one_step, heuristics, searching, hangman) for each in family.STRATEGIES
]
_registered: dict[str, Strategy] = {}


class Contender(NamedTuple):
    """A strategy's spec, or a tree, with its own opener and label if wanted."""

    strategy: str | Tree
    opener: str | None = None
    label: str | None = None


StrategyLike = str | Strategy | Tree | Contender


def register_strategy(
    name: str,
    score: Callable[[list[int]], float],
    *,
    explanation: str = "A bucket score of your own.",
    origin: str = "Registered by the user",
) -> None:
    """Add a strategy for Wordle and Nerdle that plays the guess whose buckets score lowest.

    `score` gets the sizes of a guess's buckets, largest first, without the winning one. There
    is always one: a guess that is sure to win is played unscored.
    """
    if not re.fullmatch(r"\w[\w-]*", name):
        raise InputError(f"A strategy's name is letters, digits and hyphens, not {name!r}.")
    if not callable(score):
        raise InputError(f"A score is a function of bucket sizes, not {score!r}.")
    if any(each.name == name and not each.guesses_letters for each in _BUILT_IN):
        raise InputError(f"{name!r} is a built-in strategy. Choose another name.")
    _registered[name] = BucketScore(name, explanation, origin, "score", score)


def strategies_for(game: Game) -> dict[str, Strategy]:
    """The strategies that can play a game, by name."""
    known = *_BUILT_IN, *_registered.values()
    return {each.name: each for each in known if each.guesses_letters == game.guesses_letters}


def find_strategy(game: Game, wanted: StrategyLike | None = None) -> Strategy:
    """What a caller means, by default the game's own. Raises InputError for a bad spec."""
    if isinstance(wanted, Contender):
        strategy = find_strategy(game, wanted.strategy).with_defaults(opener=wanted.opener or None)
        return replace(strategy, label=wanted.label)
    if isinstance(wanted, Tree | Strategy):
        return tree_strategy(wanted) if isinstance(wanted, Tree) else wanted
    name, values = read_spec(game.default_strategy if wanted is None else str(wanted))
    if name not in (known := strategies_for(game)):
        raise InputError(
            f"{game.kind.title()} has no strategy {name[:60]!r}. Choose from: {', '.join(known)}."
        )
    return known[name].with_settings(**values)


def is_built_in(strategy: Strategy) -> bool:
    """Whether its spec says all that it does. A subclass, or a changed copy, is not built in."""
    unset: dict[str, Any] = dict.fromkeys(["label", *strategy.settings])
    return replace(strategy, **unset) in _BUILT_IN
