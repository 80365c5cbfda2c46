"""For notebooks: a strategy of one's own, and results as a table or a chart."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from solverlib.analysis.results import Result, distinct_labels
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

    `score` gets the sizes of a guess's buckets, largest first, without the winning one. There
    is always one: a guess that is sure to win is played unscored.
    """
    if not re.fullmatch(r"\w[\w-]*", name):
        raise InputError(f"A strategy's name is letters, digits and hyphens, not {name!r}.")
    if not callable(score):
        raise InputError(f"A score is a function of bucket sizes, not {score!r}.")
    register(BucketScore(name, explanation, origin, "score", score))


# pandas and Altair load on first use: they would double the time of `guesslab suggest`.
def table(results: Result | Iterable[Result]) -> pd.DataFrame:
    """A row of figures for each result of `simulate`."""
    from solverlib.analysis.tables import summary_table

    return summary_table(_told_apart(results))


def chart(results: Result | Iterable[Result]) -> alt.Chart:
    """The distribution of guesses, or misses, for each result of `simulate`."""
    from solverlib.charts.simulation import distribution_chart

    return distribution_chart(_told_apart(results))


def _told_apart(results: Result | Iterable[Result]) -> list[Result]:
    """Results of several calls may share a label, and a chart would draw them as one."""
    listed = [results] if isinstance(results, Result) else list(results)
    if not listed:
        raise InputError("Give at least one result of `simulate`.")
    labels = distinct_labels([each.label for each in listed])
    return [replace(each, label=label) for each, label in zip(listed, labels, strict=True)]
