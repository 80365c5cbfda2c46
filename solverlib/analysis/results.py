"""The outcome of playing every answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from solverlib.engine.space import Totals
from solverlib.errors import InputError
from solverlib.games.game import Game, Move
from solverlib.games.tree import Tree
from solverlib.wording import plural


class Contender(NamedTuple):
    """A strategy's name, or a tree, with its own opener if wanted."""

    strategy: str | Tree
    opener: str | None = None
    # What charts and tables call it; by default the strategy and any opener.
    label: str | None = None


class Games(Protocol):
    """Played games: a tree, or secrets from another list."""

    @property
    def game(self) -> Game: ...
    @property
    def answers(self) -> tuple[str, ...]: ...
    @property
    def costs(self) -> Totals: ...
    @property
    def failed(self) -> NDArray[np.bool_]: ...
    @property
    def opener(self) -> str: ...
    def guesses(self, answer: str) -> list[str]: ...


@dataclass(frozen=True, eq=False)
class Result:
    """One contender's games. Its figures count guesses; in Hangman, misses."""

    label: str
    strategy: str
    # One for each length played.
    parts: tuple[Games, ...] = field(repr=False)
    # Of playing, when the result was first made.
    seconds: float
    # No tree from this opener does better; and, further, none from any opener.
    proven: bool = False
    opener_proven: bool = False
    # A search that was stopped gives its best so far, and the least total still possible.
    stopped: bool = False
    lower_bound: int | None = None

    @cached_property
    def answers(self) -> tuple[str, ...]:
        """The answers, spelt as shown, in the order of `costs` and `failed`."""
        return tuple(part.game.spell(word) for part in self.parts for word in part.answers)

    @cached_property
    def costs(self) -> Totals:
        """Each game's guesses or misses. A lost game is played on, so it has a count too."""
        return np.concatenate([part.costs for part in self.parts])

    @cached_property
    def failed(self) -> NDArray[np.bool_]:
        """Which games are lost."""
        return np.concatenate([part.failed for part in self.parts])

    @property
    def opener(self) -> str | None:
        """The first guess; None if it differs by length."""
        openers = {part.game.spell(part.opener) for part in self.parts}
        return openers.pop() or None if len(openers) == 1 else None

    @property
    def total(self) -> int:
        """The sum of the costs."""
        return int(self.costs.sum())

    @property
    def mean(self) -> float:
        """The cost of the average game."""
        return self.total / len(self.costs)

    @property
    def weighted_mean(self) -> float | None:
        """The mean when answers come up by their weights, if the game has any."""
        trees = [part for part in self.parts if isinstance(part, Tree)]
        if not any(tree.game.space.is_weighted for tree in trees):
            return None
        weights = np.concatenate([tree.game.space.weights[tree.branch.words] for tree in trees])
        return float(np.average(self.costs, weights=weights))

    @property
    def worst(self) -> int:
        """The cost of the dearest game."""
        return int(self.costs.max())

    @property
    def failures(self) -> int:
        """How many games are lost."""
        return int(self.failed.sum())

    @property
    def distribution(self) -> dict[int, int]:
        """How many games have each cost."""
        return {cost: games for cost, games in enumerate(np.bincount(self.costs).tolist()) if games}

    @property
    def tree(self) -> Tree | None:
        """The tree, unless secrets or several lengths were played."""
        return self.parts[0] if len(self.parts) == 1 and isinstance(self.parts[0], Tree) else None

    def moves(self, answer: str) -> list[Move]:
        """One answer's game, spelt as shown. Raises InputError if it wasn't played."""
        for part in self.parts:
            game, word = part.game, part.game.words.language.fold(answer)
            try:
                guesses = part.guesses(word)
            except KeyError:
                continue
            return [Move(game.spell(guess), game.feedback(guess, word)) for guess in guesses]
        raise InputError(f"{answer!r} is not one of the answers that were played.")

    def __repr__(self) -> str:
        return (
            f"<Result {self.label!r}: total {self.total:,}, mean {self.mean:.4f}, "
            f"worst {self.worst}, {plural(self.failures, 'failure')}>"
        )


def distinct_labels(labels: Sequence[str]) -> list[str]:
    """The labels, with a number on each repeat, since charts tell contenders apart by them."""
    taken: list[str] = []
    for label in labels:
        numbered, number = label, 1
        while numbered in taken:
            number += 1
            numbered = f"{label} ({number})"
        taken.append(numbered)
    return taken
