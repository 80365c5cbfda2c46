"""Exporting and importing a tree."""

import math
from functools import partial

import streamlit as st

from solverlib import write_tree
from solverlib.dashboard.shell.limits import MAX_TREE_FILE
from solverlib.dashboard.shell.links import shared_parts
from solverlib.dashboard.shell.text import literal, show_error
from solverlib.dashboard.shell.visit import for_this_visit
from solverlib.dashboard.tree.source import IMPORTED, ShownTree
from solverlib.dashboard.widgets.downloads import download_text
from solverlib.dashboard.widgets.game_picker import GameChoice
from solverlib.dashboard.widgets.imported_trees import import_tree
from solverlib.errors import GuesslabError
from solverlib.games.game import Game


def show_files(choice: GameChoice, shown: ShownTree | None) -> None:
    """The import, and the export of the tree that is shown, if there is one."""
    importing, exporting = st.columns(2, gap="medium")
    with importing:
        _show_import(choice)
    if shown:
        with exporting:
            _show_export(shown)


def offer_comparison(shown: ShownTree) -> None:
    """For an imported tree, a link to Simulate with it beside the game's default strategy."""
    if shown.reference:
        contenders = f"tree:{shown.reference},{shown.tree.game.default_strategy}"
        st.page_link(
            "pages/simulate.py",
            label="Compare it with strategies on the Simulate page",
            icon=":material/bar_chart:",
            query_params=shared_parts() | {"contenders": contenders},
        )


def _show_import(choice: GameChoice) -> None:
    st.subheader("Import a tree", anchor=False)
    file = st.file_uploader(
        "One game a line, or the output of Alex Selby's solver",
        max_upload_size=math.ceil(MAX_TREE_FILE.value),
        key="tree-file",
    )
    st.caption(
        "Every game is replayed under the list and rules chosen above. "
        "Anyone with the link can see a tree that passes."
    )
    if file is None:
        return
    # The file stays in its box, and is checked again when the visitor changes the list or rules.
    last: dict[str, object] = for_this_visit("last tree import", dict)
    if last.get("attempt") != (attempt := (file.file_id, choice.game.key)):
        last.update(attempt=attempt, fault=_import(choice.game, file.getvalue()))
        if not last["fault"]:
            st.rerun()
    if last["fault"]:
        show_error(f"{file.name} was not imported. {last['fault']}")
        _suggest_other_rules(choice)
    else:
        st.success(literal(f"{file.name} is sound."), icon=":material/check_circle:")


def _import(game: Game, content: bytes) -> str | None:
    """Show the file's tree from now on, or give its fault."""
    try:
        with st.spinner("Replaying every game"):
            IMPORTED.set(import_tree(game, content))
    except GuesslabError as fault:
        return str(fault)
    return None


def _suggest_other_rules(choice: GameChoice) -> None:
    advice = "If it was made for another list or mode, choose that above, and it is checked again."
    if choice.answers and choice.answers.reference == "wordle":
        advice += " Most published trees are for the original list of 2,315 answers."
    st.caption(advice)


def _show_export(shown: ShownTree) -> None:
    tree = shown.tree
    st.subheader("Export this tree", anchor=False)
    st.caption("One game a line, ending with the answer, as Doddle and the Wordle leaderboard use:")
    st.code(
        "\n".join(",".join(map(tree.game.spell, tree.guesses(a))) for a in tree.answers[:3]), None
    )
    download_text("Download the tree", partial(write_tree, tree), f"{shown.title}.tree.txt")
