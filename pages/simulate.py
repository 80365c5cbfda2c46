"""Play every answer with several strategies, and compare them."""

import streamlit as st

from solverlib.dashboard.shell.fields import Choice
from solverlib.dashboard.shell.navigation import start_page
from solverlib.dashboard.shell.text import literal
from solverlib.dashboard.simulate.contenders import explain_strategies, pick_contenders
from solverlib.dashboard.simulate.games import check_pair, show_hardest, show_head_to_head
from solverlib.dashboard.simulate.options import pick_options
from solverlib.dashboard.simulate.overview import show_overview
from solverlib.dashboard.simulate.playing import Simulation
from solverlib.dashboard.simulate.wording import about_stopped, verdict
from solverlib.dashboard.widgets.downloads import download_csv
from solverlib.dashboard.widgets.game_picker import pick_game
from solverlib.dashboard.widgets.scope import pick_scope
from solverlib.features.simulate.tables import games_table

VIEW = Choice("view", {"overview": "Overview", "duel": "Head to head", "hardest": "Hardest"})

start_page("Simulate", "Each strategy plays every answer. Which does best?")
choice = pick_game()
scope = pick_scope(choice)
contenders = pick_contenders(scope)
check_pair(contenders)
options = pick_options(choice)

simulation = Simulation(scope, options)
with st.container(key="playing"):
    results = simulation.play(contenders.values())
    if not contenders:
        st.info("Choose a contender or two to see them play.")

if results:
    with st.container(key="verdict"):
        st.markdown(verdict(results, is_final=not simulation.is_searching))
        for stopped in (each for each in results if each.stopped):
            st.markdown(about_stopped(stopped))
        if options.secrets:
            st.caption(
                f"The secrets come from {literal(options.secrets.title)}. Where none "
                "of its own answers fits, a strategy falls back on the legal guesses. A secret "
                "that is not among those either is lost."
            )
    with st.container(key="yardstick"):
        yardstick = simulation.yardstick(results)

    view = VIEW.segments("View", label_visibility="collapsed")
    if view == "duel":
        show_head_to_head(scope, contenders, results)
    elif view == "hardest":
        show_hardest(scope, results)
    else:
        show_overview(scope, results, yardstick)
    download_csv("Download every game", lambda: games_table(results), "games.csv")

with st.expander("What the strategies do"):
    explain_strategies(choice.game)
