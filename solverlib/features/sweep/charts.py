"""Charts of a sweep: lines against the value, or a heat map of strategies by lists."""

from collections.abc import Sequence
from typing import Literal, cast

import altair as alt
import pandas as pd

from solverlib.features.colours import ACCENT
from solverlib.features.simulate.charts import contender_colour, height_with_legend, label_lines
from solverlib.features.simulate.results import Result
from solverlib.features.sweep.sweeping import best_points

Figure = Literal["mean", "failures"]
FIGURES: tuple[Figure, ...] = ("mean", "failures")


def sweep_title(results: Sequence[Result], figure: Figure) -> str:
    name = f"Mean {results[0].game.cost_noun.many}" if figure == "mean" else "Games lost"
    return f"{name} by {results[0].varied}"


def sweep_chart(results: Sequence[Result], figure: Figure) -> alt.LayerChart:
    """One figure against the values, in their order, with the best points marked."""
    best, varied = best_points(results), str(results[0].varied)
    frame = pd.DataFrame(
        {
            "label": each.label,
            "value": str(each.value),
            "mean": each.mean,
            "failures": each.failures,
            "games": len(each.costs),
            "is_best": each in best,
        }
        | dict(zip(("low", "high"), each.interval or (), strict=False))
        for each in results
    )
    base = alt.Chart(frame).encode(
        tooltip=[
            alt.Tooltip("label:N", title="contender"),
            alt.Tooltip("value:N", title=varied),
            alt.Tooltip("mean:Q", format=".4f"),
            alt.Tooltip("failures:Q", title="lost", format=","),
            alt.Tooltip("games:Q", format=","),
        ]
    )
    if varied == "list":
        return _heat_map(base, figure)
    is_mean = figure == "mean"
    most = max(1, *(each.failures for each in results))
    base = base.encode(
        x=alt.X("value:O", title=varied, sort=list(dict.fromkeys(frame["value"]))).axis(
            labelAngle=0, labelOverlap="greedy"
        ),
        y=alt.Y(f"{figure}:Q", title=sweep_title(results, figure).rpartition(" by ")[0])
        .scale(alt.Scale(zero=False, padding=16) if is_mean else alt.Scale(domain=[0, most]))
        .axis(alt.Axis() if is_mean else alt.Axis(format=",d", tickCount=min(most, 5))),
    )
    lines = base.mark_line(point=True).encode(color=contender_colour(results))
    marked = base.transform_filter(alt.datum.is_best)
    rings = marked.mark_point(color="currentColor", size=170, strokeWidth=2, opacity=1)
    names = marked.mark_text(color="currentColor", dy=-16, fontWeight="bold", text="best")
    layers = [lines, rings, names]
    if is_mean and results[0].interval:
        bars = base.mark_rule(opacity=0.5, strokeWidth=2)
        low = alt.Y("low:Q", title=sweep_title(results, figure).rpartition(" by ")[0])
        layers.append(bars.encode(y=low, y2="high:Q", color=contender_colour(results)))
    return cast(alt.LayerChart, alt.layer(*layers, height=height_with_legend(results)))


def _heat_map(base: alt.Chart, figure: Figure) -> alt.LayerChart:
    axis = alt.Axis(orient="top", labelAngle=0, labelLimit=0, labelExpr=label_lines(9))
    base = base.encode(
        x=alt.X("label:N", title=None, sort=None, axis=axis),
        y=alt.Y("value:N", title=None, sort=None, axis=alt.Axis(labelLimit=0)),
    )
    shade = alt.Opacity(f"{figure}:Q", legend=None).scale(range=[0.08, 0.75], zero=False)
    cells = base.mark_rect(color=ACCENT, cornerRadius=2).encode(opacity=shade)
    number = f"format(datum.{figure}, '{'.3f' if figure == 'mean' else ',d'}')"
    figures = base.transform_calculate(text=f"{number} + (datum.is_best ? ' ★' : '')")
    texts = figures.mark_text(color="currentColor").encode(text="text:N")
    return cast(alt.LayerChart, alt.layer(cells, texts).properties(height=alt.Step(30)))
