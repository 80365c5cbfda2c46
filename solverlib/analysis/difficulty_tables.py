"""Ratings of answers as data frames, and how well Hangman's quick formula agrees with them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from solverlib.analysis.difficulty import Difficulty, RatedWord, quick_formula
from solverlib.games.hangman import Hangman

_QUANTILES = {"low": 0.1, "first": 0.25, "median": 0.5, "third": 0.75, "high": 0.9}


@dataclass(frozen=True, eq=False)
class Agreement:
    """The quick formula against the solver's misses."""

    # None where either is the same for every word.
    spearman: float | None
    # For each `cost`: its `words`, and their scores' deciles `low` and `high` and quartiles.
    spread: pd.DataFrame


def ratings_table(rated: Difficulty, places: slice = slice(None)) -> pd.DataFrame:
    """Each `word`, its `cost` and its `band`, easiest first."""
    return pd.DataFrame(
        {"word": rated.words[places], "cost": rated.costs[places], "band": rated.bands[places]}
    )


def drawn_table(drawn: Iterable[RatedWord]) -> pd.DataFrame:
    """As `ratings_table`, for the words of a draw."""
    rows = [(each.word, each.cost, each.band) for each in drawn]
    return pd.DataFrame(rows, columns=["word", "cost", "band"])


def cost_table(rated: Difficulty) -> pd.DataFrame:
    """For each `cost`: its `band`, how many `words` have it, their `share`, and an `example`."""
    costs, firsts, counts = np.unique(rated.costs, return_index=True, return_counts=True)
    return pd.DataFrame(
        {
            "cost": costs,
            "band": [rated.bands[first] for first in firsts],
            "words": counts,
            "share": counts / len(rated),
            "example": [rated.words[middle] for middle in firsts + counts // 2],
        }
    )


def spearman(left: Sequence[float], right: Sequence[float]) -> float | None:
    """The correlation of the ranks, in which equal values share their mean rank."""
    first, second = (pd.Series(each, dtype=float).rank() for each in (left, right))
    with np.errstate(all="ignore"):
        correlation = first.corr(second) if len(first) > 1 else math.nan
    return None if math.isnan(correlation) else float(correlation)


def formula_agreement(games: Sequence[Hangman], rated: Difficulty) -> Agreement:
    """Score every answer of the rated games by the quick formula."""
    score_of: dict[str, int] = {}
    for game in games:
        answers = game.words.answers
        score_of |= zip(map(game.spell, answers), quick_formula(game, answers), strict=True)
    scores, costs = [score_of[word] for word in rated.words], rated.costs.astype(int).tolist()
    by_cost = pd.DataFrame({"cost": costs, "score": scores}).groupby("cost")["score"]
    quantiles = {name: by_cost.quantile(share) for name, share in _QUANTILES.items()}
    spread = pd.DataFrame({"words": by_cost.size(), **quantiles}).reset_index()
    return Agreement(spearman(scores, costs), spread)
