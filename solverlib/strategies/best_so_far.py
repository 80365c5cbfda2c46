"""The best tree that a search has found, to show while it runs and to keep if it is stopped."""

import threading
from abc import abstractmethod
from dataclasses import dataclass, field, replace

from solverlib.engine.growth import Branch
from solverlib.engine.workers import run_tasks
from solverlib.errors import CancelledError
from solverlib.games.figures import better_first
from solverlib.games.position import Position
from solverlib.games.tree import Tree
from solverlib.progress import Progress, muted
from solverlib.strategies.parameters import WIDTH, Parameter
from solverlib.strategies.run_context import RunContext
from solverlib.strategies.strategy import Plan, Strategy, share_out


class BestSoFar:
    """Shared by a search's threads."""

    def __init__(self, progress: Progress) -> None:
        self.tree: Tree | None = None
        self.lower_bound: int | None = None
        self._progress = progress
        self._lock = threading.Lock()

    def offer(self, tree: Tree) -> None:
        """Keep a whole tree, if it is better than the best."""
        with self._lock:
            self._keep(tree)

    def graft(self, part: Tree) -> None:
        """Offer the best tree with some of its opener's buckets played as in `part`."""
        with self._lock:
            if self.tree is not None and self.tree.opener == part.opener:
                self._keep(Tree.join(part.game, [self.tree.branch, part.branch]))

    def raise_bound(self, bound: int) -> None:
        """Note that no tree has a lower total."""
        with self._lock:
            self.lower_bound = max(bound, self.lower_bound or 0)
            self._show()

    def _keep(self, tree: Tree) -> None:
        best = self.tree
        if best is None or better_first(tree) < better_first(best):
            self.tree = tree
        self._show()

    def _show(self) -> None:
        if self.tree is not None:
            opener = self.tree.game.spell(self.tree.opener)
            note = f"best so far {self.tree.total:,} from {opener}"
            if self.lower_bound is not None:
                note += f", lower bound {self.lower_bound:,}"
            # Last, since a narrow terminal cuts the note short.
            note += f"; its mean is {self.tree.mean:.3f}"
            self._progress.report(self._progress.fraction, note)


@dataclass(frozen=True)
class Searching(Strategy):
    """Looks ahead to the end of the game. With `is_exhaustive`, at every guess."""

    is_exhaustive: bool
    # What to play first for a tree to fall back on.
    quicker: Strategy
    # How many guesses it tries in a position.
    width: int | None = field(default=None, kw_only=True)

    searches = True
    runs_in_kernels = True

    @property
    def parameters(self) -> tuple[Parameter, ...]:
        return super().parameters if self.is_exhaustive else (WIDTH, *super().parameters)

    @property
    def one_step(self) -> Strategy:
        return self.quicker.one_step

    @property
    def search_width(self) -> int:
        """As kernels take it: 0 tries every guess."""
        return 0 if self.is_exhaustive else self.width or self.default_width

    @abstractmethod
    def floor(self, position: Position, first: int | None) -> int:
        """A total that no tree from this guess, or from any, can beat."""

    @abstractmethod
    def open_with(self, position: Position, run: RunContext, best: BestSoFar) -> int:
        """The best first guess, telling `best` of what turns up on the way."""

    def can_prove(self, position: Position) -> bool:
        """Whether the search ends at the least total."""
        return self.is_exhaustive

    def plan(self, position: Position, run: RunContext) -> Plan:
        proven, opener = self.can_prove(position), self.forced_guess(position)
        if position.is_solved:
            return Plan(super().plan(position, run).tree, proven, proven)
        best = BestSoFar(run.progress)
        try:
            if run.is_watched:
                quiet = replace(run, progress=muted(run.progress))
                best.offer(replace(self.quicker, opener=self.opener).plan(position, quiet).tree)
                best.raise_bound(self.floor(position, opener))
            tree = self._search(position, opener, run, best)
        except CancelledError:
            if best.tree is None:
                raise
            return Plan(best.tree, stopped=True, lower_bound=best.lower_bound)
        return Plan(tree, proven=proven, opener_proven=proven and opener is None)

    def _search(
        self, position: Position, opener: int | None, run: RunContext, best: BestSoFar
    ) -> Tree:
        first = self.open_with(position, run.stage(0, 0.8), best) if opener is None else opener
        parts = share_out(position, first)
        is_bounding = run.is_watched and opener is not None and self.can_prove(position)
        floors = [self.floor(part, first) for part in parts] if is_bounding else []

        def grow_part(place: int) -> Branch:
            branch = self.grow_opening(parts[place], first, run.within_task())
            if run.is_watched:
                best.graft(part := Tree.join(position.game, [branch]))
                if is_bounding:
                    floors[place] = part.total
                    best.raise_bound(sum(floors))
            return branch

        rest = run.stage(0.8 if opener is None else 0, 1).progress
        return Tree.join(position.game, run_tasks(grow_part, range(len(parts)), run.workers, rest))
