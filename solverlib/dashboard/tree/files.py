"""Exporting and importing a tree."""

from functools import partial

import streamlit as st

from solverlib import write_tree
from solverlib.dashboard.shell.links import shared_parts
from solverlib.dashboard.tree.source import IMPORTED, ShownTree
from solverlib.dashboard.widgets.downloads import download_text
from solverlib.dashboard.widgets.game_picker import GameChoice
from solverlib.dashboard.widgets.tree_import import ask_for_tree
from solverlib.games.options import BOARDS, MAX_GUESSES


def show_files(choice: GameChoice, shown: ShownTree | None) -> None:
    """The import, and the export of the tree that is shown, if there is one."""
    importing, exporting = st.columns(2, gap="medium")
    with importing:
        st.subheader("Import a tree", anchor=False)
        ask_for_tree(choice, IMPORTED.set)
    if shown:
        with exporting:
            _show_export(shown)


def offer_comparison(shown: ShownTree) -> None:
    """For an imported tree, a link to Simulate with it beside the game's default strategy."""
    if shown.reference:
        contenders = f"tree:{shown.reference},{shown.tree.game.default_strategy}"
        query = shared_parts() | {"contenders": contenders}
        # A tree plays one board, and the link's limit would be that of all.
        if query.pop(BOARDS.link_part, None):
            query.pop(MAX_GUESSES.link_part, None)
        st.page_link(
            "pages/simulate.py",
            label="Compare it with strategies on the Simulate page",
            icon=":material/bar_chart:",
            query_params=query,
        )


def _show_export(shown: ShownTree) -> None:
    tree = shown.tree
    st.subheader("Export this tree", anchor=False)
    st.caption("One game a line, ending with the answer, as Doddle and the Wordle leaderboard use:")
    st.code(
        "\n".join(",".join(map(tree.game.spell, tree.guesses(a))) for a in tree.answers[:3]), None
    )
    name = f"{shown.title}{'.unproven' * shown.is_stopped}.tree.txt"
    download_text("Download the tree", partial(write_tree, tree), name)
