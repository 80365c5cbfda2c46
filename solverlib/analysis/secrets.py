"""Playing secrets from another list than the one that the solver believes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from solverlib.engine.space import Totals
from solverlib.games.game import Game, Move
from solverlib.games.hangman import Hangman
from solverlib.games.position import Position
from solverlib.games.tree import Tree
from solverlib.strategies import Effort, Strategy


@dataclass(frozen=True, eq=False)
class SecretGames:
    """A secret that is never found is lost, and counts as at least just over the limit."""

    game: Game
    opener: str
    _guesses: dict[str, list[str]]
    _costs: dict[str, int]

    @cached_property
    def answers(self) -> tuple[str, ...]:
        """The secrets, in code-point order."""
        return tuple(sorted(self._guesses))

    @cached_property
    def costs(self) -> Totals:
        """Each secret's guesses or misses."""
        return np.array([self._costs[secret] for secret in self.answers], np.int64)

    @property
    def failed(self) -> NDArray[np.bool_]:
        """Which games are lost."""
        return self.costs >= self.game.losing_cost

    def guesses(self, answer: str) -> list[str]:
        """What was guessed against a secret."""
        return self._guesses[answer]


def play_secrets(
    tree: Tree, strategy: Strategy, secrets: Sequence[str], effort: Effort
) -> SecretGames:
    """Follow the tree; where a secret leaves it, fall back to the guess list as suggestions do."""
    game = tree.game
    guesses: dict[str, list[str]] = {}
    costs: dict[str, int] = {}
    waiting = [(Position.of(game), sorted(set(secrets)))]
    count = len(waiting[0][1])
    while waiting:
        effort.progress.check()
        effort.progress.report(len(costs) / count)
        position, possible = waiting.pop()
        position = position if position.is_solved else position.or_fallback()
        guess = _next_guess(position, tree, strategy, possible, effort)
        if guess is None:
            for secret in possible:
                guesses[secret] = [move.guess for move in position.moves]
                is_found = position.is_solved and game.words.index(secret) is not None
                costs[secret] = max(position.spent, 0 if is_found else game.losing_cost)
            continue
        buckets = defaultdict(list)
        for secret in possible:
            buckets[game.feedback(guess, secret)].append(secret)
        waiting += [(position.after(Move(guess, key)), words) for key, words in buckets.items()]
    return SecretGames(game, tree.opener, guesses, costs)


def _next_guess(
    position: Position, tree: Tree, strategy: Strategy, secrets: list[str], effort: Effort
) -> str | None:
    game = position.game
    if isinstance(game, Hangman) and position.is_solved:
        # The one candidate may be the wrong word; its other letters will show that.
        (believed,) = game.words_at(position.candidates)
        if secrets == [believed]:
            return None
        letters = np.intersect1d(game.words.tiles[position.candidates[0]], position.legal)
        return game.guesses[letters[0]] if len(letters) else None
    if position.is_solved or len(position.candidates) == 0:
        return None
    on_tree = None if position.is_fallback else tree.guess_in(position)
    return on_tree or game.guesses[strategy.choose(position, effort.within_task())]
