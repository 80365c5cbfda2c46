"""Choosing contenders. In a link one is a spec, `spec:opener` or `tree:<reference>`."""

import re
from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from solverlib.dashboard.shell import links
from solverlib.dashboard.shell.fields import Items
from solverlib.dashboard.shell.limits import MAX_CONTENDERS
from solverlib.dashboard.shell.text import excerpt, literal, show_error
from solverlib.dashboard.widgets.imported_trees import (
    find_tree,
    imported_trees,
    tree_title,
    why_missing,
)
from solverlib.dashboard.widgets.scope import Scope
from solverlib.errors import InputError
from solverlib.features.colours import contender_colours
from solverlib.games.game import Game
from solverlib.strategies import Strategy, find_strategy, strategies_for

# Those that can play, by their text in the link.
Contenders = dict[str, Strategy]

_TREE = "tree"
_LONGEST_OPENER = 100
# On Nerdle `positional` is by far the slowest, and the page should open quickly.
_DEFAULTS = {
    "wordle": ("entropy", "positional", "letter-frequency", "letter-frequency-live"),
    "nerdle": ("entropy", "letter-frequency", "letter-frequency-live"),
    "hangman": ("entropy", "fewest-misses", "letter-frequency"),
}


class _ContendersField(Items[str]):
    # A comma inside a spec's brackets parts nothing.
    separator = re.compile(r",(?![^(),]*(?:,[^(),]*){0,20}\))")


def pick_contenders(scope: Scope) -> Contenders:
    """Draw the picker. One that can't play this game stays in it, and a message says why."""
    game = scope.game
    field = _ContendersField("contenders", lambda text: _read(game, text), default=_defaults(game))
    chosen = field.get()
    trees = [f"{_TREE}:{reference}" for reference in imported_trees(game)]
    options = list(dict.fromkeys([*strategies_for(game), *trees, *chosen]))
    with st.container(key="contenders"):
        field.bind(
            st.multiselect,
            "Contenders",
            options,
            format_func=_title,
            placeholder="Choose strategies to compare",
            label_visibility="collapsed",
            select_all=False,
            wrap=True,
        )
    with scope.choice.bar:
        _ask_for_opener(scope, field)

    contenders: Contenders = {}
    for text in chosen:
        try:
            strategy = _strategy(scope, text)
        except InputError as error:
            st.warning(literal(f"{_title(text)} is left out. {error}"), icon=":material/warning:")
            continue
        if all(strategy.title != other.title for other in contenders.values()):
            contenders[text] = strategy
    _colour_chips(chosen, contenders)
    MAX_CONTENDERS.require(len(contenders))
    return contenders


def explain_strategies(game: Game) -> None:
    """What each strategy does, and where it comes from."""
    st.markdown(
        "\n".join(
            f"- **{literal(name)}**: {literal(each.explanation)} :gray[{literal(each.origin)}.]"
            for name, each in strategies_for(game).items()
        )
    )


def _defaults(game: Game) -> tuple[str, ...]:
    """The usual contenders, and the strategy that the visitor chose on another page."""
    usual, own = _DEFAULTS[game.kind], links.current_link().get("strategy")
    try:
        return tuple(dict.fromkeys([*usual, find_strategy(game, own or usual[0]).spec]))
    except InputError:
        return usual


def _colour_chips(chosen: Sequence[str], contenders: Contenders) -> None:
    """Give the picker's chips their colours in the charts. They are found by their places."""
    colours = contender_colours({text: each.name for text, each in contenders.items()})
    rules = "".join(
        f'.st-key-contenders [data-tag-index="{place}"] {{ --strategy: {colours[text]}; }}'
        for place, text in enumerate(chosen)
        if text in colours
    )
    st.html(f"<style>{rules}</style>")


def _read(game: Game, text: str) -> str:
    spec, colon, detail = text.partition(":")
    if not (spec == _TREE and detail):
        find_strategy(game, spec)
    if colon and not 0 < len(detail) <= _LONGEST_OPENER:
        raise InputError(f"{excerpt(text)} has no opener after its colon.")
    return text


def _title(text: str) -> str:
    name, _, detail = text.partition(":")
    if name == _TREE:
        return tree_title(detail)
    return f"{name} from {detail}" if detail else name


def _strategy(scope: Scope, text: str) -> Strategy:
    spec, _, detail = text.partition(":")
    if spec == _TREE:
        if scope.is_sample:
            raise InputError("A tree plays every answer, so it can join only the exact run.")
        if (tree := find_tree(scope.game, detail)) is None:
            raise InputError(why_missing(scope.game, detail))
        return replace(find_strategy(scope.game, tree), label=_title(text))
    strategy = find_strategy(scope.game, spec)
    typed = detail or strategy.opener
    return strategy if typed is None else strategy.with_settings(opener=_opener(scope, typed))


def _opener(scope: Scope, typed: str) -> str:
    """As the list spells it. Raises InputError if strategies can't guess it."""
    game = scope.choice.game
    return game.spell(game.guesses[game.opener_row(typed)])


def _ask_for_opener(scope: Scope, field: Items[str]) -> None:
    def add() -> None:
        try:
            opener = _opener(scope, st.session_state["new-opener"])
        except InputError as error:
            st.session_state["opener-problem"] = str(error)
            return
        text = f"{st.session_state['new-strategy']}:{opener}"
        field.set(tuple(dict.fromkeys([*field.get(), text])))
        st.session_state["openers-added"] = added + 1

    # A new key closes the popover once its contender is in.
    added = st.session_state.get("openers-added", 0)
    with st.popover("Opener", icon=":material/add:", key=f"add-opener-{added}"):
        st.caption("Add a contender that starts with a guess of your choice.")
        with st.form("opener", border=False):
            st.selectbox("Strategy", list(strategies_for(scope.game)), key="new-strategy")
            st.text_input("Its first guess", max_chars=_LONGEST_OPENER, key="new-opener")
            if problem := st.session_state.pop("opener-problem", None):
                show_error(problem)
            st.form_submit_button("Add contender", on_click=add, type="primary")
