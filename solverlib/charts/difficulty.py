"""Charts of how hard the answers are."""

from __future__ import annotations

from typing import cast

import altair as alt
import pandas as pd

from solverlib.charts.colours import ACCENT, BAND_COLOURS


def difficulty_chart(frame: pd.DataFrame, title: str, marked: float | None = None) -> alt.Chart:
    """How many answers have each cost, from `cost_table`. A `marked` cost stands out."""
    step = frame["cost"].diff().min() if len(frame) > 1 else 1
    bars = frame.assign(
        start=frame["cost"] - 0.44 * step,
        stop=frame["cost"] + 0.44 * step,
        opacity=[1 if marked in (None, cost) else 0.55 for cost in frame["cost"]],
    )
    bands = alt.Scale(domain=list(BAND_COLOURS), range=list(BAND_COLOURS.values()))
    whole_numbers = list(range(int(frame["cost"].min()), int(frame["cost"].max()) + 1))
    chart = alt.Chart(bars, height=300).mark_bar(orient="vertical")
    return cast(
        alt.Chart,
        chart.encode(
            x=alt.X(
                "start:Q",
                title=title,
                scale=alt.Scale(zero=False, nice=False),
                axis=alt.Axis(values=whole_numbers, format="d", grid=False, labelOverlap=True),
            ),
            x2="stop:Q",
            y=alt.Y("words:Q", title="Answers", axis=alt.Axis(tickMinStep=1, format=",d")),
            y2=alt.datum(0),
            color=alt.Color(
                "band:N", scale=bands, legend=alt.Legend(orient="top", title=None, symbolOpacity=1)
            ),
            opacity=alt.Opacity("opacity:Q", scale=None),
            tooltip=[
                alt.Tooltip("cost:Q", title=title.lower(), format=".2~f"),
                "band:N",
                alt.Tooltip("words:Q", title="answers", format=","),
                alt.Tooltip("share:Q", format=".1%"),
                alt.Tooltip("example:N", title="such as"),
            ],
        ),
    )


def agreement_chart(spread: pd.DataFrame) -> alt.LayerChart:
    """The quick formula's scores among the words of each number of misses, as boxes."""
    titles = {"high": "a tenth are above", "median": "median", "low": "a tenth are below"}
    base = alt.Chart(spread, height=340).encode(
        x=alt.X("cost:O", title="The solver's misses", axis=alt.Axis(labelAngle=0)),
        tooltip=[
            alt.Tooltip("cost:O", title="misses"),
            alt.Tooltip("words:Q", format=","),
            *(alt.Tooltip(f"{name}:Q", title=text, format=",.0f") for name, text in titles.items()),
        ],
    )
    score = alt.Y("low:Q", title="Quick formula")
    return cast(
        alt.LayerChart,
        base.mark_rule(color=ACCENT).encode(y=score, y2="high:Q")
        + base.mark_bar(color=ACCENT, opacity=0.45, size=16).encode(y="first:Q", y2="third:Q")
        + base.mark_tick(color=ACCENT, opacity=1, size=16, thickness=3).encode(y="median:Q"),
    )
