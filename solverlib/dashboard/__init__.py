"""What the pages share. A minimal page:

    import streamlit as st

    from solverlib import api
    from solverlib import dashboard as ui

    ui.start_page("Solve", "Enter your guesses, and see what to play next.")
    choice = ui.pick_game(["wordle", "nerdle"])
    game, strategy = choice.game, ui.pick_strategy(choice)
    top = ui.Integer("top", default=5, low=1, high=50).number_input("Suggestions")

    board = ui.Board(game)
    board.draw(problems={0: "Not in the list."} if board.moves else None)
    st.button("Play SLATE", on_click=board.play, args=("slate",))
    st.caption(ui.literal(f"{len(board.moves)} moves on {game.words.name}"))

    result = ui.run_job(
        ("simulate", game.key, strategy),
        lambda progress: api.simulate(game, strategy.name, progress=progress),
        "Playing every answer",
        sizes={ui.limits.MAX_PAIRS: len(game.words.answers) * len(game.words.guesses)},
        command=choice.command("simulate", *strategy.options()),
    )
    if result is not None:
        st.metric("Mean guesses", result[0].mean)

Change the state through fields, never through `st.query_params`. Pass any text that a user or a
file gave through `literal` before it reaches Markdown.
"""

from solverlib.dashboard import limits
from solverlib.dashboard.board import Board
from solverlib.dashboard.downloads import download_csv, download_text
from solverlib.dashboard.fields import Choice, Choices, Field, Flag, Integer, Items, Text
from solverlib.dashboard.game_picker import GameChoice, pick_game
from solverlib.dashboard.jobs import leave_job, run_job
from solverlib.dashboard.links import shared_parts, url_of
from solverlib.dashboard.list_picker import upload_button
from solverlib.dashboard.shell import compiling_notice, navigate, show_link, start_page
from solverlib.dashboard.static_board import show_board
from solverlib.dashboard.strategy_picker import SEED, StrategyChoice, pick_strategy, width_field
from solverlib.dashboard.styles import HIGH_CONTRAST, palette_for
from solverlib.dashboard.text import literal, show_error, showing_errors
from solverlib.dashboard.upload_dialog import show_report

__all__ = [
    "HIGH_CONTRAST",
    "SEED",
    "Board",
    "Choice",
    "Choices",
    "Field",
    "Flag",
    "GameChoice",
    "Integer",
    "Items",
    "StrategyChoice",
    "Text",
    "compiling_notice",
    "download_csv",
    "download_text",
    "leave_job",
    "limits",
    "literal",
    "navigate",
    "palette_for",
    "pick_game",
    "pick_strategy",
    "run_job",
    "shared_parts",
    "show_board",
    "show_error",
    "show_link",
    "show_report",
    "showing_errors",
    "start_page",
    "upload_button",
    "url_of",
    "width_field",
]
