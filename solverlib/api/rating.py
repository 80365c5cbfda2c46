"""Rating a played game, and rating answers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from solverlib.analysis.difficulty import OPENER_COUNT, Difficulty
from solverlib.analysis.openers import most_promising
from solverlib.analysis.quick_review import affordable_width, review_without_search
from solverlib.analysis.review import Review, review_game
from solverlib.api import shipped
from solverlib.api.simulating import games_of, make_effort, opener_row, plan_of
from solverlib.games.game import Game
from solverlib.games.tree import Tree
from solverlib.games.wordle import Wordle
from solverlib.progress import Progress
from solverlib.strategies import find_strategy
from solverlib.strategies.searching import LOOKAHEAD


def review(
    game: Game,
    answer: str,
    guesses: Iterable[str],
    *,
    width: int | None = None,
    workers: int | None = None,
    cache: bool = True,
    progress: Progress | None = None,
) -> Review:
    """Rate a game of Wordle or Nerdle, won or not. Raises InputError for a malformed one.

    By default the search is as wide as the list allows in seconds; the result has its `width`.
    """
    if width is None and isinstance(game, Wordle):
        width = affordable_width(game) or None
    effort = replace(make_effort(width, 0, workers, progress), is_watched=False)
    played = guesses.split() if isinstance(guesses, str) else list(guesses)
    if width is None:
        return review_without_search(game, answer, played, effort)

    def best_tree(rules: Wordle) -> Tree:
        # Neither the limit nor the weights matter to a review, so one tree serves for them all.
        plain = replace(rules, limit=6, weighted=False, candidates_only=False)
        if cache and (known := shipped.best_tree(plain)):
            return known.plan.tree
        return plan_of(plain, LOOKAHEAD, None, cache, effort.stage(0, 0.8))[0].tree

    return review_game(game, answer, played, best_tree, effort.stage(0.8, 1))


def difficulty(
    game: Game | Sequence[Game],
    *,
    strategy: str | None = None,
    opener: str | None = None,
    width: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    cache: bool = True,
    progress: Progress | None = None,
) -> Difficulty:
    """Rate every answer: by its misses, or by its mean guesses over the openers with most bits."""
    games = games_of(game)
    player = find_strategy(games[0], strategy)
    effort = replace(make_effort(width, seed, workers, progress), is_watched=False)
    rated = []
    for place, each in enumerate(games):
        stage = effort.stage(place / len(games), (place + 1) / len(games))
        openers = [opener_row(each, opener)]
        if opener is None and isinstance(each, Wordle):
            openers = [*most_promising(each, stage.stage(0, 0))[:OPENER_COUNT]]
        steps = [stage.stage(n / len(openers), (n + 1) / len(openers)) for n in range(len(openers))]
        plans = (plan_of(each, player, o, cache, s) for o, s in zip(openers, steps, strict=True))
        rated.append(tuple(plan.tree for plan, _ in plans))
    return Difficulty(tuple(rated))
