"""Play every answer with several strategies, compare them, and see why one loses."""

import streamlit as st

from solverlib.dashboard.shell.fields import Choice
from solverlib.dashboard.shell.jobs import leave_job
from solverlib.dashboard.shell.navigation import start_page
from solverlib.dashboard.shell.text import literal
from solverlib.dashboard.simulate import regret, sweeping
from solverlib.dashboard.simulate.contenders import explain_strategies, pick_contenders
from solverlib.dashboard.simulate.games import check_pair, show_hardest, show_head_to_head
from solverlib.dashboard.simulate.options import pick_options
from solverlib.dashboard.simulate.overview import show_overview
from solverlib.dashboard.simulate.playing import Simulation
from solverlib.dashboard.simulate.verdict import show_verdict
from solverlib.dashboard.widgets.boards_picker import SHAPE
from solverlib.dashboard.widgets.downloads import download_csv
from solverlib.dashboard.widgets.game_picker import pick_game
from solverlib.dashboard.widgets.scope import pick_scope
from solverlib.features.simulate.results import marked_if_stopped
from solverlib.features.simulate.tables import games_table

VIEW = Choice(
    "view",
    {"overview": "Results", "why": "Why", "sweep": "Sweep", "duel": "Duel", "hardest": "Hardest"},
)

start_page("Simulate", "Strategies play the same games. Which does best, and why?")
choice = pick_game(phrases=False)
if choice.game.guesses_letters and (shape := SHAPE.get()):
    st.caption(
        literal(
            "No list says which phrases people set, so this page plays single words. "
            f"Your phrase of {shape} is kept for Solve and Play."
        )
    )
scope = pick_scope(choice)
contenders = pick_contenders(scope)
check_pair(contenders)
options = pick_options(choice)
for view, slot in (("why", regret.JOB_SLOT), ("sweep", sweeping.JOB_SLOT)):
    if VIEW.get() != view:
        leave_job(slot)

simulation = Simulation(scope, options)
with st.container(key="playing"):
    results = simulation.play(contenders.values())
    if not contenders:
        st.info("Choose a contender or two to see them play.")

if results:
    with st.container(key="verdict", gap="xsmall"):
        show_verdict(results, options, is_final=not simulation.is_searching)
    with st.container(key="yardstick"):
        yardstick = simulation.yardstick(results, is_shown=VIEW.get() == "overview")

    match VIEW.segments("View", label_visibility="collapsed"):
        case "why":
            regret.show_regret(scope, contenders, results)
        case "sweep":
            sweeping.show_sweep(scope, contenders, options)
        case "duel":
            show_head_to_head(scope, contenders, results)
        case "hardest":
            show_hardest(scope, results)
        case _:
            show_overview(scope, contenders, results, yardstick)
    if VIEW.get() != "sweep":
        every_game = marked_if_stopped(results)
        download_csv("Download every game", lambda: games_table(every_game), "games.csv")

with st.expander("What the strategies do"):
    explain_strategies(choice.game)
