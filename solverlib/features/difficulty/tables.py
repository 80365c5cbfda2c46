"""Ratings of answers as data frames."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from solverlib.features.difficulty.ratings import Difficulty, RatedWord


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
