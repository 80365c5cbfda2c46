"""A picture of how a tree branches."""

from __future__ import annotations

from typing import Any, cast

import altair as alt
import pandas as pd

_ROW_HEIGHT = 25


def branch_chart(nodes: pd.DataFrame, colour: str) -> alt.LayerChart:
    """The nodes of `outline`, joined by lines that are as thick as their share of the answers."""
    sizes = nodes["candidates"]
    counts = sizes.map(" ({:,})".format).where(nodes["kind"] == "guess", "")
    nodes = nodes.assign(share=sizes / sizes.max(), text=nodes["label"] + counts)
    rows, depth = int(nodes["row"].max()) + 1, max(1, int(nodes["depth"].max()))
    x = alt.X("depth:Q", axis=None, scale=alt.Scale(domain=[0, depth * 1.4], nice=False))
    y = alt.Y("row:Q", axis=None, scale=alt.Scale(domain=[rows - 0.5, -0.8], nice=False))
    tooltip = [
        alt.Tooltip("label:N", title="next"),
        alt.Tooltip("feedback:N", title="after"),
        alt.Tooltip("candidates:Q", title="answers left", format=","),
        alt.Tooltip("share:Q", format=".1%"),
    ]
    lines = (
        alt.Chart(_curves(nodes))
        .mark_line(interpolate="basis", opacity=0.4)
        .encode(
            x=x,
            y=y,
            detail="node:N",
            order="point:Q",
            color=alt.when(alt.datum.kind == "rest")
            .then(alt.value("#8c8c8c"))
            .otherwise(alt.value(colour)),
            strokeWidth=alt.StrokeWidth(
                "share:Q", legend=None, scale=alt.Scale(domain=[0, 1], range=[1, 22])
            ),
        )
    )
    base = alt.Chart(nodes).encode(x=x, y=y, tooltip=tooltip)
    layers = [lines, base.mark_circle(color=colour, opacity=1, size=50)]
    has_children = (alt.datum.depth < depth) & (alt.datum.kind == "guess")
    text: dict[str, Any] = {"color": "currentColor", "fontSize": 12, "align": "left"}
    layers += [
        base.transform_filter(has_children)
        .mark_text(dx=-4, dy=-16, fontWeight="bold", **text)
        .encode(text="text:N"),
        base.transform_filter(~has_children).mark_text(dx=8, **text).encode(text="text:N"),
    ]
    return cast(alt.LayerChart, alt.layer(*layers, height=rows * _ROW_HEIGHT + 50))


def _curves(nodes: pd.DataFrame) -> pd.DataFrame:
    """Four control points for the line from each node's parent."""
    children = nodes[nodes["depth"] > 0].rename_axis("node").reset_index()
    bends = ((-1, "parent_row"), (-0.5, "parent_row"), (-0.5, "row"), (0, "row"))
    points = [
        children.assign(point=point, depth=children["depth"] + back, row=children[level])
        for point, (back, level) in enumerate(bends)
    ]
    return pd.concat(points)[["node", "point", "depth", "row", "share", "kind"]]
