"""The distribution of a simulation, with its standings beside it and more charts folded away."""

from collections.abc import Sequence

import streamlit as st

from solverlib.dashboard.simulate.contenders import Contenders, offer_pages
from solverlib.dashboard.simulate.standings import show_all_figures, show_standings
from solverlib.dashboard.widgets.charts import Chart, show_chart
from solverlib.dashboard.widgets.scope import Scope
from solverlib.features.simulate import charts
from solverlib.features.simulate.results import Result, marked_if_stopped


def show_overview(
    scope: Scope, contenders: Contenders, results: Sequence[Result], yardstick: Result | None
) -> None:
    costs, drawn = scope.game.cost_noun.many, marked_if_stopped(results)
    distribution, standings = st.columns([3, 2], gap="medium")
    with distribution:
        show_chart(charts.distribution_title(drawn), charts.distribution_chart(drawn))
    with standings:
        show_standings(results, yardstick)
        if len(scope.games) == 1:
            offer_pages(contenders, results)
    if len(scope.games) > 1:
        misses, wins = (charts.by_length_chart(drawn, figure) for figure in ("mean", "won"))
        _show_charts({"Misses by length": misses, "Games won by length": wins})

    with st.expander("More figures and charts"):
        show_all_figures(results, yardstick)
        solved: dict[str, Chart] = {f"Solved within so many {costs}": charts.solved_chart(drawn)}
        won = {"Games won": charts.won_chart(drawn)} if scope.game.guesses_letters else {}
        _show_charts({**solved, **won})


def _show_charts(by_title: dict[str, Chart]) -> None:
    columns = st.columns(len(by_title), gap="medium")
    for column, (title, chart) in zip(columns, by_title.items(), strict=True):
        with column:
            show_chart(title, chart)
