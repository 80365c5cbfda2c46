"""The jobs that rate answers, and what their figure is called."""

from dataclasses import dataclass
from typing import cast

import pandas as pd

from solverlib import api
from solverlib.analysis.difficulty import Difficulty, drawable
from solverlib.analysis.difficulty_tables import Agreement, cost_table, formula_agreement
from solverlib.dashboard.jobs import run_job
from solverlib.dashboard.simulate.scope import Scope
from solverlib.dashboard.strategy_picker import StrategyChoice
from solverlib.games.hangman import Hangman
from solverlib.progress import Progress

# Nerdle's own default searches for each of eight openers, which is too slow to open a page with.
QUICK_STRATEGIES = {"nerdle": "entropy"}


@dataclass(frozen=True, eq=False)
class Ratings:
    """Every answer's rating. `by_cost` is their `cost_table`; `example` is a hard, common word."""

    scope: Scope
    strategy: StrategyChoice
    rated: Difficulty
    by_cost: pd.DataFrame
    example: str

    @property
    def is_hangman(self) -> bool:
        return self.scope.game.kind == "hangman"

    @property
    def cost_title(self) -> str:
        return "Misses" if self.is_hangman else "Mean guesses"

    @property
    def cost_format(self) -> str:
        return "%d" if self.is_hangman else "%.3f"


def rate_answers(scope: Scope, strategy: StrategyChoice, slot: str = "ratings") -> Ratings | None:
    """The ratings, or None after drawing the job's progress."""
    games = scope.games

    def work(progress: Progress) -> tuple[Difficulty, pd.DataFrame, str]:
        rated = api.difficulty(
            games,
            strategy=strategy.name,
            width=strategy.width,
            seed=strategy.seed,
            progress=progress,
        )
        fit = {game.spell(word) for game in games for word in drawable(game)}
        example = next((word for word in reversed(rated.words) if word in fit), rated.words[-1])
        # Looking a word up builds the index, which belongs in the job and in its measured size.
        return rated, cost_table(rated), rated[example].word

    found = run_job(
        ("difficulty", scope.key, strategy),
        work,
        "Rating every answer",
        slot=slot,
        sizes=scope.sizes(searches=api.strategies_for(scope.game)[strategy.name].searches),
        command=scope.command("difficulty", *strategy.options()),
    )
    return Ratings(scope, strategy, *found) if found else None


def compare_formula(ratings: Ratings) -> Agreement | None:
    """For Hangman: the agreement, or None after drawing the job's progress."""
    games, rated = cast(tuple[Hangman, ...], ratings.scope.games), ratings.rated
    return run_job(
        ("formula", ratings.scope.key, ratings.strategy),
        lambda _: formula_agreement(games, rated),
        "Scoring every word by the formula",
    )
