"""Which tree the page shows: a strategy's, or an imported one."""

from dataclasses import dataclass, replace

import streamlit as st

from solverlib.dashboard.shell.fields import Field, Text
from solverlib.dashboard.shell.jobs import leave_job
from solverlib.dashboard.shell.text import literal, showing_errors
from solverlib.dashboard.widgets.game_picker import GameChoice
from solverlib.dashboard.widgets.imported_trees import (
    find_tree,
    imported_trees,
    tree_title,
    why_missing,
)
from solverlib.dashboard.widgets.static_board import capitals
from solverlib.dashboard.widgets.strategy_picker import pick_strategy
from solverlib.dashboard.widgets.tree_job import JOB_SLOT, grow_tree
from solverlib.errors import InputError
from solverlib.features.colours import strategy_colour
from solverlib.features.simulate.results import Result
from solverlib.features.tree.storing import REFERENCE
from solverlib.games.tree import Tree
from solverlib.strategies import spell_openers
from solverlib.wording import plural


class _ReferenceField(Field[str]):
    def parse(self, text: str) -> str:
        if text and not REFERENCE.fullmatch(text.partition(":")[0]):
            raise InputError("That is not the id of an imported tree.")
        return text


IMPORTED = _ReferenceField("tree", "")
_OPENER = Text("opener", max_length=60)


@dataclass(frozen=True)
class ShownTree:
    """A tree and what to call it. `reference` is an imported tree's, and `proof` a search's."""

    tree: Tree
    title: str
    colour: str
    reference: str | None = None
    proof: str = ""
    is_stopped: bool = False


def pick_tree(choice: GameChoice) -> ShownTree | None:
    """Draw the pickers. Gives None while a job's progress or a fault is shown instead."""
    if not choice.game.has_tree_files:
        IMPORTED.rule_out("Hangman has no tree files.")
    reference = IMPORTED.get()
    if references := list(dict.fromkeys(filter(None, [*imported_trees(choice.game), reference]))):
        with choice.bar:
            IMPORTED.bind(
                st.selectbox,
                "Tree",
                ["", *references],
                format_func=lambda each: tree_title(each) if each else "a strategy's tree",
                label_visibility="collapsed",
                width=215,
            )
    return _imported_tree(choice, reference) if reference else _strategys_tree(choice)


def show_figures(shown: ShownTree) -> None:
    """What the whole tree achieves."""
    tree, game = shown.tree, shown.tree.game
    count, lost = len(tree.answers), tree.failures
    start = f" opens with **{literal(capitals(game, tree.opener))}** and" if tree.opener else ""
    verb = "makes" if game.guesses_letters else "needs"
    outcome = f"loses {plural(lost, 'game')}" if lost else "wins every game"
    st.markdown(
        f"**{literal(shown.title)}**{start} {verb} "
        f"**{tree.mean:.3f}** {game.cost_noun.many} on average: {tree.total:,} for "
        f"{plural(count, 'answer')}. It {outcome}, and the worst takes "
        f"{game.cost_noun.count(tree.worst)}. {shown.proof}"
    )


def _imported_tree(choice: GameChoice, reference: str) -> ShownTree | None:
    leave_job(JOB_SLOT)
    if tree := find_tree(choice.game, reference):
        return ShownTree(tree, tree_title(reference), strategy_colour("tree"), reference)
    st.warning(literal(why_missing(choice.game, reference)), icon=":material/link_off:")
    st.button("Show a strategy's tree instead", on_click=IMPORTED.set, args=("",))
    return None


def _strategys_tree(choice: GameChoice) -> ShownTree | None:
    game, strategy = choice.game, pick_strategy(choice)
    with choice.bar:
        typed = _OPENER.text_input(
            "Opener", placeholder="Force openers", label_visibility="collapsed", width=170
        ).strip()
    with showing_errors():
        if typed:
            strategy = strategy.with_settings(opener=spell_openers(game, typed))
        options = ["--strategy", strategy.spec, *["--tree", "tree.txt"] * game.has_tree_files]
        result = grow_tree(game, strategy, choice.command("simulate", *options))
        if result and result.tree:
            colour = strategy_colour(strategy.name)
            return ShownTree(
                result.tree,
                replace(strategy, opener=None).title,
                colour,
                proof=_proof(result),
                is_stopped=result.stopped,
            )
    return None


def _proof(result: Result) -> str:
    if result.opener_proven:
        return "It is proven that no tree does better, from any opener."
    if result.proven:
        return "It is proven that no tree from this opener does better."
    if result.lower_bound is not None:
        return f"The search was stopped; no tree can get under {result.lower_bound:,}."
    return ""
