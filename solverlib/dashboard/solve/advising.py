"""Getting advice without keeping the visitor waiting: from memory, at once, or from a job."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from solverlib import suggest
from solverlib.caching import BoundedCache
from solverlib.dashboard.shell import limits
from solverlib.dashboard.shell.jobs import leave_job, run_job
from solverlib.dashboard.shell.navigation import compiling_notice, is_warm
from solverlib.dashboard.solve.state import EXACT, TOP
from solverlib.dashboard.widgets.game_picker import GameChoice
from solverlib.errors import CancelledError, GuesslabError
from solverlib.features.suggest.advice import Advice
from solverlib.features.suggest.guess_profile import sure_colours
from solverlib.features.suggest.slips import position_of
from solverlib.games.game import Game, Move
from solverlib.games.moves import move_problems
from solverlib.progress import Progress
from solverlib.strategies import Strategy

T = TypeVar("T")

# With up to this many candidates, a search is usually over in a moment.
FEW_CANDIDATES = 250
_BRIEF_SECONDS = 0.5
_SLOT = "suggestions"

_memory: BoundedCache[Any] = BoundedCache()


@dataclass(frozen=True)
class Situation:
    """The board's moves, and either the advice for them or the reason why there is none."""

    choice: GameChoice
    strategy: Strategy
    moves: tuple[Move, ...]
    # A line to show under the moves of these indexes.
    problems: dict[int, str] = field(default_factory=dict)
    advice: Advice | None = None
    error: GuesslabError | None = None

    @property
    def game(self) -> Game:
        return self.choice.game

    @property
    def open_advice(self) -> Advice | None:
        """The advice, while there is still something to guess."""
        return self.advice if self.advice and self.advice.suggestions else None

    @property
    def awaits_colours(self) -> bool:
        """Whether no answer fits, most likely because the last guess is still as it was added."""
        advice = self.advice
        if not self.moves or (advice and (advice.solved or not advice.fallback)):
            return False
        *earlier, (guess, feedback) = self.moves
        try:
            return feedback in (sure_colours(self.game, earlier, guess), "b" * len(feedback))
        except GuesslabError:
            return False

    def key(self, *question: Hashable) -> Hashable:
        """Names a question about this position, for all visitors."""
        return self.game.key, self.moves, *question

    def remembered(self, question: Hashable, work: Callable[[], T]) -> T:
        """The answer to a question about this position, worked out once for all visitors."""
        with compiling_notice():
            found: T = _memory.get_or_make(self.key(question), work)
        return found

    def suggest(self, strategy: Strategy, top: int, progress: Progress | None = None) -> Advice:
        """Exact in a job, which has a `progress`; otherwise a huge ranking is shortlisted."""
        exact = progress is not None
        return suggest(
            self.game, self.moves, strategy=strategy, top=top, exact=exact, progress=progress
        )


def read_situation(choice: GameChoice, strategy: Strategy, moves: tuple[Move, ...]) -> Situation:
    """While a job refines the advice, this draws its progress and gives a one-step ranking."""
    situation = Situation(choice, strategy, moves, move_problems(choice.game, moves))
    try:
        return replace(situation, advice=_advise(situation, TOP.get()))
    except GuesslabError as error:
        leave_job(_SLOT)
        # Without its traceback, the error holds no arrays.
        return replace(situation, error=error.with_traceback(None))


def _advise(situation: Situation, top: int) -> Advice:
    game, strategy = situation.game, situation.strategy

    def at_once(chosen: Strategy) -> Advice:
        return situation.remembered((chosen, top), lambda: situation.suggest(chosen, top))

    if not strategy.searches:
        advice = at_once(strategy)
        if advice.approximate and EXACT.get():
            return _in_a_job(situation, top, advice.remaining, "Ranking every guess") or advice
        leave_job(_SLOT)
        return advice

    with compiling_notice():
        position = position_of(game, situation.moves)
    count = len(position.candidates)
    if position.is_solved:
        leave_job(_SLOT)
        return at_once(strategy)
    if count <= FEW_CANDIDATES and is_warm():
        question = "search", strategy, top
        if searched := situation.remembered(question, lambda: _search_briefly(situation, top)):
            leave_job(_SLOT)
            return searched
    return _in_a_job(situation, top, count, "Searching ahead") or at_once(strategy.one_step)


def _search_briefly(situation: Situation, top: int) -> Advice | None:
    """Most small searches are over in a moment, and shouldn't queue behind long jobs."""
    progress = Progress()
    deadline = threading.Timer(_BRIEF_SECONDS, progress.cancel)
    deadline.start()
    try:
        return situation.suggest(situation.strategy, top, progress)
    except CancelledError:
        return None
    finally:
        deadline.cancel()


def _in_a_job(situation: Situation, top: int, count: int, label: str) -> Advice | None:
    game, strategy, moves = situation.game, situation.strategy, situation.moves
    # An opening is often shipped, and then comes sooner than a one-step ranking would.
    may_be_quick = not moves or (count <= FEW_CANDIDATES and not is_warm())
    return run_job(
        situation.key("suggest", strategy, top),
        lambda progress: situation.suggest(strategy, top, progress),
        label,
        slot=_SLOT,
        sizes=(
            {limits.MAX_SEARCH_ANSWERS: count}
            if strategy.searches
            else {limits.MAX_RANKING_PAIRS: count * len(game.guesses)}
        ),
        command=situation.choice.command(
            "suggest", "--strategy", strategy.spec, *map(":".join, moves)
        ),
        wait=0.5 if may_be_quick else 0.05,
    )
