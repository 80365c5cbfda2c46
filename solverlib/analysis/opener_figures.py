"""Every opener in one table: its one-step figures, and its whole games where they were played."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from solverlib.analysis.openers import Opener, one_step_figures
from solverlib.engine.scores import CANNOT_WIN, LARGEST, MINUS_BUCKETS
from solverlib.games.game import Game
from solverlib.strategies import Effort
from solverlib.strategies.one_step import bits, expected_remaining

WHOLE_GAME_FIGURES = ("total", "mean", "worst", "failures")

# In pairs of a guess and an answer. Above the first, a sample of about the second stands in.
_SAMPLE_ABOVE = 10**9
_SAMPLE_PAIRS = 10**8
_LEAST_SAMPLE = 500


class Standing(NamedTuple):
    """An opener's place `among` those played, and its extra guesses over all the answers."""

    rank: int
    among: int
    extra: int


def sample_of(game: Game) -> Game | None:
    """For a very large list, the game on evenly spread answers; None if it needs no sample."""
    answers, guesses = game.words.answers, len(game.guesses)
    size = max(_LEAST_SAMPLE, _SAMPLE_PAIRS // guesses)
    if len(answers) * guesses <= _SAMPLE_ABOVE or len(answers) <= size:
        return None
    return game.with_answers(answers[place * len(answers) // size] for place in range(size))


def one_step_table(game: Game, effort: Effort) -> pd.DataFrame:
    """Every legal `opener`, the most bits first, with unweighted figures of its buckets."""
    figures, count = one_step_figures(game, effort), len(game.answers)
    columns = {
        "opener": list(map(game.spell, game.guesses)),
        "entropy": bits(figures, count, count),
        "expected_remaining": expected_remaining(figures, count, count),
        "buckets": -figures[:, MINUS_BUCKETS].astype(np.int32),
        "largest_bucket": figures[:, LARGEST].astype(np.int32),
        "is_candidate": figures[:, CANNOT_WIN] == 0,
    }
    return pd.DataFrame(columns).sort_values(
        ["entropy", "expected_remaining"], ascending=[False, True], ignore_index=True
    )


def with_whole_games(
    one_step: pd.DataFrame, played: Sequence[Opener], exact: Sequence[Opener] = ()
) -> pd.DataFrame:
    """The table with the played openers first, by `rank`; equal totals share one.

    The means of any `exact` results stand beside them as `optimal_mean`.
    """
    names = ["opener", *WHOLE_GAME_FIGURES]
    games = pd.DataFrame(
        [[getattr(each, name) for name in names] for each in played], columns=names
    )
    games.insert(0, "rank", games["total"].rank(method="min"))
    if exact:
        games["optimal_mean"] = games["opener"].map({each.opener: each.mean for each in exact})
    table = one_step.merge(games, how="left").sort_values("rank", kind="stable", ignore_index=True)
    counts = dict.fromkeys(("rank", "total", "worst", "failures"), "Int32")
    return table.astype(counts)[[*games.columns, *one_step.columns[1:]]]


def standing(table: pd.DataFrame, opener: str, total: int) -> Standing:
    """Where an opener with this total stands among the table's played openers and itself."""
    others = table.loc[table["opener"] != opener, "total"].dropna()
    best = min(total, int(others.min())) if len(others) else total
    return Standing(1 + int((others < total).sum()), 1 + len(others), total - best)
