"""The box that takes a tree file."""

import math
from collections.abc import Callable

import streamlit as st

from solverlib.dashboard.shell.limits import MAX_TREE_FILE
from solverlib.dashboard.shell.text import literal, show_error
from solverlib.dashboard.shell.visit import for_this_visit
from solverlib.dashboard.widgets.game_picker import GameChoice
from solverlib.dashboard.widgets.imported_trees import import_tree
from solverlib.errors import GuesslabError


def ask_for_tree(choice: GameChoice, use: Callable[[str], None]) -> None:
    """`use` gets the reference of a tree that passes, and the page then runs again."""
    file = st.file_uploader(
        "One game a line, or the output of Alex Selby's solver",
        max_upload_size=math.ceil(MAX_TREE_FILE.value),
        key="tree-file",
    )
    st.caption(
        "Every game is replayed under the chosen list and rules. "
        "Anyone with the link can see a tree that passes."
    )
    if file is None:
        return
    # The file stays in its box, and is checked again when the visitor changes the list or rules.
    last: dict[str, object] = for_this_visit("last tree import", dict)
    if last.get("attempt") != (attempt := (file.file_id, choice.game.key)):
        try:
            with st.spinner("Replaying every game"):
                use(import_tree(choice.game, file.getvalue(), file.name))
        except GuesslabError as fault:
            last.update(attempt=attempt, fault=str(fault))
        else:
            last.update(attempt=attempt, fault=None)
            st.rerun()
    if last["fault"]:
        show_error(f"{file.name} was not imported. {last['fault']}")
        _suggest_other_rules(choice)
    else:
        st.success(literal(f"{file.name} is sound."), icon=":material/check_circle:")


def _suggest_other_rules(choice: GameChoice) -> None:
    advice = "If it was made for another list or mode, choose that, and it is checked again."
    if choice.answers and choice.answers.reference == "wordle":
        advice += " Most published trees are for the original list of 2,315 answers."
    st.caption(advice)
