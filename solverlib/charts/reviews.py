"""Charts of reviewed games."""

from __future__ import annotations

from typing import cast

import altair as alt
import pandas as pd

from solverlib.charts.colours import ACCENT, strategy_colour


def skill_and_luck_chart(frame: pd.DataFrame, bot: str) -> alt.LayerChart:
    """A point for each `name`, by its `inaccuracy` and `luck`. The best play is at the top."""
    # Friends who played alike share a point, and so one label.
    points = frame.round(2).groupby(["inaccuracy", "luck"], as_index=False).agg({"name": ", ".join})
    points["colour"] = [
        strategy_colour("lookahead") if n == bot else ACCENT for n in points["name"]
    ]
    reach = max(1.0, 1.4 * points["luck"].abs().max())
    depth = max(0.5, 1.15 * points["inaccuracy"].max())
    base = alt.Chart(points).encode(
        x=alt.X(
            "luck:Q",
            title="Luck: guesses saved",
            scale=alt.Scale(domain=[-reach, reach]),
            axis=alt.Axis(tickCount=5),
        ),
        y=alt.Y(
            "inaccuracy:Q",
            title="Inaccuracy: guesses lost",
            scale=alt.Scale(domain=[-depth / 8, depth], reverse=True, nice=False),
            axis=alt.Axis(tickCount=5, labelExpr="datum.value < 0 ? '' : datum.label"),
        ),
        color=alt.Color("colour:N", scale=None),
        tooltip=["name:N", "inaccuracy:Q", "luck:Q"],
    )
    names = base.mark_text(dy=-14, fontSize=13, fontWeight="bold", limit=130).encode(text="name:N")
    return cast(alt.LayerChart, alt.layer(base.mark_circle(size=150, opacity=1), names, height=320))
