"""Simulation results as data frames. Their columns are named as the JSON's keys are."""

from __future__ import annotations

from collections.abc import Sequence

import pandas as pd

from solverlib.analysis.results import Result

_FIGURES = ("strategy", "opener", "total", "mean", "worst", "failures", "seconds", "proven")


def summary_table(results: Sequence[Result]) -> pd.DataFrame:
    """A row for each contender, by its `label`."""
    names = ["label", *_FIGURES]
    if any(result.weighted_mean is not None for result in results):
        names.insert(names.index("mean") + 1, "weighted_mean")
    return pd.DataFrame([{name: getattr(result, name) for name in names} for result in results])


def distribution_table(results: Sequence[Result]) -> pd.DataFrame:
    """For each `label` and `cost`: its `games`, their `share`, and the share `solved` by then."""
    costs = range(min(int(r.costs.min()) for r in results), max(r.worst for r in results) + 1)
    frames = []
    for result in results:
        distribution = result.distribution
        games = pd.Series([distribution.get(cost, 0) for cost in costs])
        shares = games / games.sum()
        columns = {"cost": costs, "games": games, "share": shares, "solved": shares.cumsum()}
        frames.append(pd.DataFrame({"label": result.label, **columns}))
    return pd.concat(frames, ignore_index=True)


def games_table(results: Sequence[Result]) -> pd.DataFrame:
    """Every game: `label`, `answer`, `cost`, `won`, and `guesses` joined by spaces."""
    frames = [
        pd.DataFrame(
            {
                "label": result.label,
                "answer": result.answers,
                "cost": result.costs,
                "won": ~result.failed,
                "guesses": [
                    " ".join(map(part.game.spell, part.guesses(answer)))
                    for part in result.parts
                    for answer in part.answers
                ],
            }
        )
        for result in results
    ]
    return pd.concat(frames, ignore_index=True)
