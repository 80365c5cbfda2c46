"""The standings of a simulation, with its charts beside and below them."""

from collections.abc import Sequence

import altair as alt
import streamlit as st

from solverlib.dashboard.simulate.standings import show_standings
from solverlib.dashboard.simulate.wording import proof_of
from solverlib.dashboard.widgets.charts import show_chart
from solverlib.dashboard.widgets.scope import Scope
from solverlib.features.simulate import charts
from solverlib.features.simulate.results import Result


def show_overview(scope: Scope, results: Sequence[Result], yardstick: Result | None) -> None:
    costs = scope.game.cost_noun.many
    has_more_columns = any(proof_of(each) or each.weighted_mean for each in results)
    table, distribution = st.columns([2, 1] if has_more_columns else [3, 2], gap="medium")
    with table:
        st.subheader("Standings", anchor=False)
        show_standings(results, yardstick)
    with distribution:
        _show_charts({f"How many {costs} a game takes": charts.distribution_chart(results)})

    solved = {f"Solved within so many {costs}": charts.solved_chart(results)}
    won = {"Games won": charts.won_chart(results)} if scope.game.guesses_letters else {}
    _show_charts({**solved, **won})
    if len(scope.games) > 1:
        misses, wins = (charts.by_length_chart(results, figure) for figure in ("mean", "won"))
        _show_charts({"Misses by length": misses, "Games won by length": wins})


def _show_charts(by_title: dict[str, alt.Chart | alt.LayerChart]) -> None:
    columns = st.columns(len(by_title), gap="medium")
    for column, (title, chart) in zip(columns, by_title.items(), strict=True):
        with column:
            show_chart(title, chart)
