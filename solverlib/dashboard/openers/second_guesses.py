"""What to play after an opener, for each feedback."""

from functools import partial

import streamlit as st

from solverlib.caching import derived
from solverlib.dashboard.openers.contest import Contest
from solverlib.dashboard.shell.links import shared_parts
from solverlib.dashboard.shell.text import literal
from solverlib.dashboard.widgets.downloads import download_csv
from solverlib.dashboard.widgets.game_picker import GameChoice
from solverlib.dashboard.widgets.static_board import as_squares
from solverlib.dashboard.widgets.tree_job import grow_tree
from solverlib.features.simulate.results import Result
from solverlib.features.tree.branches import second_guesses
from solverlib.games.game import Game
from solverlib.strategies import Strategy

_COLUMNS = {
    "feedback": st.column_config.TextColumn("Feedback"),
    "second_guess": st.column_config.TextColumn("Play"),
    "candidates": st.column_config.NumberColumn("Answers left"),
    "mean": st.column_config.NumberColumn("Mean guesses", format="%.2f"),
}


def show_second_guesses(contest: Contest, opener: str) -> Result | None:
    """Draw the table, and return the opener's games once they are played."""
    game = contest.game
    title = f"Second guesses after {game.words.language.upper(opener)}"
    st.subheader(literal(title), anchor=False)
    command = contest.command("simulate", "--opener", opener, "--tree", "tree.txt")
    result = grow_tree(game, contest.strategy.with_settings(opener=opener), command)
    if result is None or result.tree is None:
        return None
    key = "second guesses", game.key, result.spec, result.total
    table = derived.get_or_make(key, partial(second_guesses, result.tree))
    st.caption("The likeliest feedback comes first.")
    st.dataframe(
        table.assign(feedback=as_squares(game, table["feedback"])),
        height=min(340, 38 + 35 * len(table)),
        hide_index=True,
        column_order=list(_COLUMNS),
        column_config=_COLUMNS,
    )
    st.caption(literal(f"These are the guesses of {contest.follow_up}."))
    with st.container(horizontal=True, vertical_alignment="center"):
        download_csv("Download them", table, f"second-guesses-{opener}.csv")
        link_to_tree(contest.choice, game, contest.strategy, opener)
    return result


def link_to_tree(choice: GameChoice, game: Game, strategy: Strategy, opener: str) -> None:
    """Unless the game that was played is a sample, or has other rules than the visitor's."""
    if game == choice.game:
        st.page_link(
            "pages/tree.py",
            label="Walk the whole tree",
            icon=":material/account_tree:",
            query_params=shared_parts() | {"strategy": strategy.spec, "opener": opener},
        )
