"""Play every answer with several strategies, and compare them."""

import streamlit as st

from solverlib import dashboard as ui
from solverlib.analysis.tables import games_table
from solverlib.charts import simulation as charts
from solverlib.dashboard.simulate.contenders import explain_strategies, pick_contenders
from solverlib.dashboard.simulate.games import check_pair, show_hardest, show_head_to_head
from solverlib.dashboard.simulate.options import pick_options
from solverlib.dashboard.simulate.playing import Simulation
from solverlib.dashboard.simulate.scope import pick_scope
from solverlib.dashboard.simulate.standings import show_standings
from solverlib.dashboard.simulate.wording import verdict

VIEW = ui.Choice("view", {"charts": "Charts", "duel": "Head to head", "hardest": "Hardest"})

ui.start_page("Simulate", "Each strategy plays every answer. Which does best?")
choice = ui.pick_game()
scope = pick_scope(choice)
entries = pick_contenders(scope)
check_pair(entries)
options = pick_options(choice)
costs = choice.game.cost_name

simulation = Simulation(scope, options)
with st.container():
    results = simulation.play(entries)
    if not entries:
        st.info("Choose a contender or two to see them play.")

if results:
    with st.container(border=True, key="verdict"):
        st.markdown(verdict(results, is_final=not simulation.is_searching))
        if options.secrets:
            st.caption(
                f"The secrets come from {ui.literal(options.secrets.title)}. Where none "
                "of its own answers fits, a strategy falls back on the legal guesses. A secret "
                "that is not among those either is lost."
            )
    standings, search = st.container(), st.container()
    with search:
        yardstick = simulation.yardstick(results)
    with standings:
        show_standings(results, yardstick)

    view = VIEW.segments("View", label_visibility="collapsed", width="stretch")
    if view == "duel":
        show_head_to_head(scope, entries, results)
    elif view == "hardest":
        show_hardest(scope, results)
    else:
        left, right = st.columns(2, gap="medium")
        left.subheader(f"How many {costs} a game takes", anchor=False)
        left.altair_chart(charts.distribution_chart(results), width="stretch")
        right.subheader(f"Solved within so many {costs}", anchor=False)
        right.altair_chart(charts.solved_chart(results), width="stretch")
        if choice.game.kind == "hangman":
            st.subheader("Games won", anchor=False)
            st.altair_chart(charts.won_chart(results), width="stretch")
        if len(scope.games) > 1:
            left, right = st.columns(2, gap="medium")
            left.subheader("Misses by length", anchor=False)
            left.altair_chart(charts.by_length_chart(results, "mean"), width="stretch")
            right.subheader("Games won by length", anchor=False)
            right.altair_chart(charts.by_length_chart(results, "won"), width="stretch")
    ui.download_csv("Download every game", lambda: games_table(results), "games.csv")

with st.expander("What the strategies do"):
    explain_strategies(choice.game)
