"""Charts of simulation results."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

import altair as alt

from solverlib.analysis.results import Result
from solverlib.analysis.tables import distribution_table
from solverlib.charts.colours import contender_scale


def _colour(results: Sequence[Result]) -> alt.Color:
    scale = contender_scale({result.label: result.strategy for result in results})
    legend = alt.Legend(orient="top", title=None, columns=2, labelLimit=170)
    return alt.Color("label:N", scale=scale, legend=legend)


def _cost_axis(results: Sequence[Result]) -> alt.X:
    title = results[0].parts[0].game.cost_name.capitalize()
    return alt.X("cost:O", title=title, axis=alt.Axis(labelAngle=0))


def _tooltip(results: Sequence[Result], share: str, title: str) -> list[alt.Tooltip]:
    return [
        alt.Tooltip("label:N", title="contender"),
        alt.Tooltip("cost:O", title=results[0].parts[0].game.cost_name),
        alt.Tooltip("games:Q", format=","),
        alt.Tooltip(share, title=title, format=".1%"),
    ]


def distribution_chart(results: Sequence[Result]) -> alt.Chart:
    """The share of each contender's games that take each number of guesses or misses."""
    chart = alt.Chart(distribution_table(results), height=320).mark_bar()
    return cast(
        alt.Chart,
        chart.encode(
            x=_cost_axis(results),
            xOffset=alt.XOffset("label:N", sort=[result.label for result in results]),
            y=alt.Y("share:Q", title="Share of games", axis=alt.Axis(format="%")),
            color=_colour(results),
            tooltip=_tooltip(results, "share:Q", "share"),
        ),
    )


def solved_chart(results: Sequence[Result]) -> alt.Chart:
    """The share of each contender's games that are over by each number of guesses or misses."""
    chart = alt.Chart(distribution_table(results), height=320).mark_line(point=True)
    return cast(
        alt.Chart,
        chart.encode(
            x=_cost_axis(results),
            y=alt.Y("solved:Q", title="Solved by then", axis=alt.Axis(format="%")),
            color=_colour(results),
            tooltip=_tooltip(results, "solved:Q", "solved by then"),
        ),
    )
