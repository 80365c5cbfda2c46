"""For notebooks: a strategy of one's own, and results as a table or a chart."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from solverlib.analysis.results import Result
from solverlib.errors import InputError
from solverlib.strategies import register
from solverlib.strategies.custom import BucketScore

if TYPE_CHECKING:
    import altair as alt
    import pandas as pd


def register_strategy(
    name: str,
    score: Callable[[list[int]], float],
    *,
    explanation: str = "A bucket score of your own.",
    origin: str = "Registered by the user",
) -> None:
    """Add a strategy for Wordle and Nerdle that plays the guess whose buckets score lowest.

    `score` gets the sizes of a guess's buckets, largest first, without the winning one.
    """
    if not re.fullmatch(r"\w[\w-]*", name):
        raise InputError(f"A strategy's name is letters, digits and hyphens, not {name!r}.")
    register(BucketScore(name, explanation, origin, "score", score))


# pandas and Altair load on first use: they would double the time of `guesslab suggest`.
def table(results: Sequence[Result]) -> pd.DataFrame:
    """A row of figures for each result of `simulate`."""
    from solverlib.analysis.tables import summary_table

    return summary_table(results)


def chart(results: Sequence[Result]) -> alt.Chart:
    """The distribution of guesses, or misses, for each result of `simulate`."""
    from solverlib.charts.simulation import distribution_chart

    return distribution_chart(results)
