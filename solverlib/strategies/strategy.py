"""What a strategy is, and how one becomes a tree."""

from __future__ import annotations

import threading
from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from solverlib.engine.growth import Branch
from solverlib.engine.space import Rows
from solverlib.engine.workers import run_tasks, worker_count
from solverlib.errors import InputError
from solverlib.games.position import Position
from solverlib.games.tree import Tree
from solverlib.games.wordle import Wordle
from solverlib.progress import Progress, Stage, muted

Scores = NDArray[np.float64]

MAX_WIDTH = 1_000_000
_TASKS_PER_TREE = 48


class PerThread(threading.local):
    """What each thread keeps from one task to its next. It stays behind when sent to a cluster."""

    key: object = None
    kept: Any = None

    def __reduce__(self) -> tuple[type[PerThread], tuple[()]]:
        return PerThread, ()


@dataclass(frozen=True)
class Effort:
    """How a strategy goes about its work. Only `width`, `seed` and `exact` can change a result."""

    width: int | None = None
    seed: int = 0
    # False lets a ranking that would take many seconds shortlist its guesses on a sample.
    exact: bool = True
    workers: int | None = None
    progress: Progress = field(default_factory=Progress)
    # Somebody may stop a search, so it should first find a tree to fall back on.
    is_watched: bool = False
    memory: PerThread = field(default_factory=PerThread)

    def __post_init__(self) -> None:
        if self.width is not None and not 1 <= self.width <= MAX_WIDTH:
            raise InputError(f"The width must be from 1 to {MAX_WIDTH:,}, not {self.width}.")
        if self.seed < 0:
            raise InputError(f"The seed must be zero or more, not {self.seed}.")
        worker_count(self.workers)

    def stage(self, start: float, stop: float, label: str = "") -> Effort:
        """For a stretch of the work."""
        return replace(self, progress=Stage(self.progress, start, stop, label))

    def within_task(self) -> Effort:
        """For work on one of several threads."""
        return replace(self, workers=1, progress=muted(self.progress), is_watched=False)


@dataclass(frozen=True)
class Ranking:
    """Guesses, best first, with the strategy's own score for each, or NaN where it has none."""

    guesses: Rows
    scores: Scores
    # Guesses that a search tried, after which it found no sure win.
    can_lose: frozenset[int] = frozenset()
    is_shortlist: bool = False


@dataclass(frozen=True)
class Plan:
    """A strategy's tree, and what is known of it."""

    tree: Tree
    # No tree from this opener does better; and, further, none from any opener.
    proven: bool = False
    opener_proven: bool = False
    # For a search that was stopped: the least total that is still possible.
    stopped: bool = False
    lower_bound: int | None = None


@dataclass(frozen=True)
class Strategy(ABC):
    """Ranks the guesses of a position."""

    name: str
    explanation: str
    origin: str
    score_name: str

    kinds: ClassVar[tuple[str, ...]] = ("wordle", "nerdle")
    # Whether the score is the expected cost of the whole game, found by a search.
    searches: ClassVar[bool] = False
    # Only a built-in strategy's name says what it does, so only its results are stored.
    is_built_in: ClassVar[bool] = True
    runs_in_kernels: ClassVar[bool] = False

    @abstractmethod
    def rank(self, position: Position, top: int, effort: Effort) -> Ranking:
        """At least the `top` best guesses, if there are so many, in a position with candidates."""

    def choose(self, position: Position, effort: Effort) -> int:
        """The guess to play."""
        if isinstance(position.game, Wordle) and len(position.candidates) == 1:
            return int(position.candidates[0])
        return int(self.rank(position, 1, effort).guesses[0])

    def grow(self, position: Position, first: int, effort: Effort) -> Branch:
        """Play `first`, then `choose` in every position reached. An override only adds speed."""
        game = position.game
        last = np.empty(len(game.words.guesses), np.int32)
        parents: list[int] = []
        guesses: list[int] = []
        waiting = [(position, -1)]
        while waiting:
            effort.progress.check()
            here, parent = waiting.pop()
            if parent >= 0 and here.is_solved:
                last[here.candidates] = parent
                continue
            node = len(guesses)
            parents.append(parent)
            guesses.append(first if parent < 0 else self.choose(here, effort))
            if isinstance(game, Wordle) and here.candidates.tolist() == guesses[-1:]:
                last[here.candidates] = node
            else:
                waiting += [(child, node) for child in here.buckets(game.guesses[guesses[-1]])]
        words = position.candidates
        return Branch(words, last[words], np.array(parents, np.int32), np.array(guesses, np.int32))

    def plan(self, position: Position, opener: int | None, effort: Effort) -> Plan:
        """The tree that plays every candidate, the same on any number of threads."""
        if position.is_solved:
            return Plan(Tree.of_games(position.game, {int(position.candidates[0]): []}))
        if opener is None:
            opener = self.choose(position, effort.stage(0, 0.2))
        first, rest = opener, effort.stage(0.2, 1)
        branches = run_tasks(
            lambda part: self.grow(part, first, rest.within_task()),
            share_out(position, first),
            # Python code holds the GIL, and more threads would only fight over it.
            effort.workers if self.runs_in_kernels else 1,
            rest.progress,
        )
        return Plan(Tree.join(position.game, branches))


def share_out(position: Position, guess: int) -> list[Position]:
    """The position cut into parts that are whole buckets of the guess, the largest first."""
    buckets = sorted(position.split(position.game.guesses[guess]).values(), key=len, reverse=True)
    parts: list[list[Rows]] = []
    room = 0
    for bucket in buckets:
        if room <= 0:
            parts.append([])
            room = len(position.candidates) // _TASKS_PER_TREE
        parts[-1].append(bucket)
        room -= len(bucket)
    return [position.among(np.sort(np.concatenate(part))) for part in parts]
