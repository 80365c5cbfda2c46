"""Charts of simulation results."""

import math
from collections.abc import Iterable, Sequence
from typing import Literal, cast

import altair as alt
import pandas as pd

from solverlib.features.colours import contender_colours
from solverlib.features.simulate.results import Result
from solverlib.features.simulate.tables import distribution_table, length_table, margin_table

_HEIGHT = 320
_LEGEND_ROW = 24
# The characters that fit across a phone.
_LEGEND_LINE = 40
_CONTENDER = alt.Tooltip("label:N", title="contender")
_GAMES = alt.Tooltip("games:Q", format=",")


def label_lines(width: int) -> str:
    """A Vega expression that folds a label into lines of about this many characters."""
    return (
        rf"split(trim(replace(datum.label, regexp('(.{{1,{width}}}(?:[ ,(-]|$)|.{{{width + 4}}})',"
        r" 'g'), '$1\n')), '\n')"
    )


def contender_colour(results: Sequence[Result], shown: Sequence[Result] = ()) -> alt.Color:
    """By `label`, with a legend that fits a phone and cuts no name short."""
    colours = contender_colours({result.label: result.strategy for result in results})
    labels = list(dict.fromkeys(result.label for result in shown or results))
    scale = alt.Scale(domain=labels, range=[colours[label] for label in labels])
    legend = alt.Legend(
        orient="top",
        title=None,
        columns=_legend_columns(labels),
        labelLimit=0,
        labelExpr=label_lines(_LEGEND_LINE),
        symbolSize=100,
        symbolType="circle",
        symbolStrokeWidth=0,
    )
    return alt.Color("label:N", scale=scale, legend=legend)


def height_with_legend(shown: Sequence[Result]) -> int:
    """The legend is inside the chart's height, and must not squeeze the plot."""
    labels = {result.label for result in shown}
    lines = sum(math.ceil(len(label) / _LEGEND_LINE) for label in labels)
    return _HEIGHT + _LEGEND_ROW * math.ceil(lines / _legend_columns(labels))


def _legend_columns(labels: Iterable[str]) -> int:
    return 2 if 2 * max(map(len, labels)) <= _LEGEND_LINE else 1


def distribution_title(results: Sequence[Result]) -> str:
    return f"How many {_cost_name(results)} a game takes"


def _cost_name(results: Sequence[Result]) -> str:
    return results[0].game.cost_noun.many


def _whole_numbers(field: str, title: str) -> alt.X:
    return alt.X(f"{field}:O", title=title, axis=alt.Axis(labelAngle=0, labelOverlap=True))


def _cost_axis(results: Sequence[Result]) -> alt.X:
    title, losing = _cost_name(results).capitalize(), results[0].game.losing_cost
    if any(result.failures for result in results):
        title += f" ({losing} or more is a lost game)"
    return _whole_numbers("cost", title)


def _tooltip(results: Sequence[Result], share: str, title: str) -> list[alt.Tooltip]:
    cost = alt.Tooltip("cost:O", title=_cost_name(results))
    return [_CONTENDER, cost, _GAMES, alt.Tooltip(share, title=title, format=".1%")]


def distribution_chart(results: Sequence[Result]) -> alt.Chart:
    """The share of each contender's games that take each number of guesses or misses."""
    chart = alt.Chart(distribution_table(results), height=height_with_legend(results)).mark_bar()
    drawn: alt.Chart = chart.encode(
        x=_cost_axis(results),
        xOffset=alt.XOffset("label:N", sort=[result.label for result in results]),
        y=alt.Y("share:Q", title="Share of games", axis=alt.Axis(format="%")),
        color=contender_colour(results),
        tooltip=_tooltip(results, "share:Q", "share"),
    )
    return drawn


def solved_chart(results: Sequence[Result]) -> alt.Chart:
    """The share of each contender's games that are over by each number of guesses or misses."""
    chart = alt.Chart(distribution_table(results), height=height_with_legend(results)).mark_line(
        point=True
    )
    drawn: alt.Chart = chart.encode(
        x=_cost_axis(results),
        y=alt.Y(
            "solved:Q",
            title="Solved by then",
            axis=alt.Axis(format="%"),
            scale=alt.Scale(domain=[0, 1]),
        ),
        color=contender_colour(results),
        tooltip=_tooltip(results, "solved:Q", "solved by then"),
    )
    return drawn


def won_chart(results: Sequence[Result]) -> alt.LayerChart:
    """The share of games that each contender wins."""
    frame = pd.DataFrame(
        {"label": each.label, "won": 1 - each.failed.mean(), "games": int((~each.failed).sum())}
        for each in results
    )
    bars = alt.Chart(frame, height=alt.Step(34)).encode(
        x=alt.X(
            "won:Q",
            title="Share of games won",
            axis=alt.Axis(format="%", tickCount=5),
            scale=alt.Scale(domain=[0, 1]),
        ),
        y=alt.Y(
            "label:N", title=None, sort=None, axis=alt.Axis(labelLimit=0, labelExpr=label_lines(20))
        ),
        tooltip=[_CONTENDER, _GAMES, alt.Tooltip("won:Q", format=".1%")],
    )
    shares = bars.mark_text(align="right", dx=-6, color="white", fontWeight="bold")
    return cast(
        alt.LayerChart,
        bars.mark_bar().encode(color=contender_colour(results).legend(None))
        + shares.encode(text=alt.Text("won:Q", format=".1%")),
    )


def by_length_chart(results: Sequence[Result], figure: Literal["mean", "won"]) -> alt.Chart:
    """Each contender's mean, or its share of games won, at each length of a list."""
    mean = f"Mean {_cost_name(results)}"
    title, form = (mean, "~f") if figure == "mean" else ("Share of games won", "%")
    chart = alt.Chart(length_table(results), height=height_with_legend(results)).mark_line(
        point=True
    )
    drawn: alt.Chart = chart.encode(
        x=_whole_numbers("length", "Length of the word"),
        y=alt.Y(f"{figure}:Q", title=title, axis=alt.Axis(format=form)),
        color=contender_colour(results),
        tooltip=[
            _CONTENDER,
            alt.Tooltip("length:O"),
            _GAMES,
            alt.Tooltip("mean:Q", title=mean.lower(), format=".3f"),
            alt.Tooltip("won:Q", format=".1%"),
        ],
    )
    return drawn


def margin_chart(results: Sequence[Result], first: Result, second: Result) -> alt.Chart:
    """On how many answers each of two of the results beats the other, by each margin."""
    saved = f"{_cost_name(results).capitalize()} saved"
    played = "Games" if first.interval else "Answers"
    chart = alt.Chart(
        margin_table(first, second), height=height_with_legend((first, second))
    ).mark_bar()
    drawn: alt.Chart = chart.encode(
        x=_whole_numbers("margin", saved),
        xOffset=alt.XOffset("label:N", sort=[first.label, second.label]),
        y=alt.Y("games:Q", title=played, axis=alt.Axis(tickMinStep=1, format=",d")),
        color=contender_colour(results, (first, second)),
        tooltip=[_CONTENDER, alt.Tooltip("margin:O", title=saved.lower()), _GAMES],
    )
    return drawn
