"""Charts of how hard the answers are."""

from typing import Literal, cast

import altair as alt
import pandas as pd

from solverlib.features.colours import ACCENT, BAND_COLOURS
from solverlib.features.difficulty.ratings import RatedWord


def difficulty_chart(
    frame: pd.DataFrame, title: str, marked: RatedWord | None = None
) -> alt.LayerChart:
    """How many answers have each cost, from `cost_table`, with a line at a `marked` word."""
    low, high = frame["cost"].min(), frame["cost"].max()
    reach = 0.44 * (frame["cost"].diff().min() if len(frame) > 1 else 1)
    spans = frame.assign(start=frame["cost"] - reach, stop=frame["cost"] + reach)
    bands = alt.Scale(domain=list(BAND_COLOURS), range=list(BAND_COLOURS.values()))
    ticks = list(range(int(low), int(high) + 1))
    axis = alt.Axis(values=ticks, format="d", grid=False, labelOverlap=True)
    bars = (
        alt.Chart(spans)
        .mark_bar(orient="vertical")
        .encode(
            x=alt.X("start:Q", title=title, scale=alt.Scale(zero=False, nice=False), axis=axis),
            x2="stop:Q",
            y=alt.Y("words:Q", title="Answers", axis=alt.Axis(tickMinStep=1, format=",d")),
            y2=alt.datum(0),
            color=alt.Color(
                "band:N", scale=bands, legend=alt.Legend(orient="top", title=None, offset=24)
            ),
            tooltip=[
                alt.Tooltip("cost:Q", title=title.lower(), format=".3~f"),
                "band:N",
                alt.Tooltip("words:Q", title="answers", format=","),
                alt.Tooltip("share:Q", format=".1%"),
                alt.Tooltip("example:N", title="such as"),
            ],
        )
    )
    layers = [bars]
    if marked:
        spot = alt.Chart(pd.DataFrame({"start": [marked.cost], "word": [marked.word]}))
        side: Literal["left", "right"] = "right" if marked.cost > (low + high) / 2 else "left"
        name = spot.mark_text(
            align=side, y=-8, color=ACCENT, fontSize=13, fontWeight="bold", tooltip=None
        )
        layers += [
            spot.mark_rule(color=ACCENT, strokeWidth=2, tooltip=None).encode(x="start:Q"),
            name.encode(x="start:Q", text="word:N"),
        ]
    return cast(alt.LayerChart, alt.layer(*layers, height=300))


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
