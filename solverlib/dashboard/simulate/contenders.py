"""Choosing contenders. In a link one is `entropy`, `entropy:salet` or `tree:<reference>`."""

from collections.abc import Sequence
from dataclasses import dataclass

import streamlit as st

from solverlib import api
from solverlib.analysis.results import Contender
from solverlib.api.simulating import opener_row
from solverlib.charts.colours import contender_colours
from solverlib.dashboard import links
from solverlib.dashboard.fields import Items
from solverlib.dashboard.imported_trees import find_tree, imported_trees, tree_title, why_missing
from solverlib.dashboard.limits import MAX_CONTENDERS
from solverlib.dashboard.simulate.scope import Scope
from solverlib.dashboard.text import excerpt, literal, show_error
from solverlib.errors import InputError
from solverlib.games.game import Game

_TREE = "tree"
_LONGEST_OPENER = 100
# On Nerdle `positional` is by far the slowest, and the page should open quickly.
_DEFAULTS = {
    "wordle": ("entropy", "positional", "letter-frequency", "letter-frequency-live"),
    "nerdle": ("entropy", "letter-frequency", "letter-frequency-live"),
    "hangman": ("entropy", "fewest-misses", "letter-frequency"),
}


@dataclass(frozen=True)
class Entry:
    """A contender that can play, and how the link spells it."""

    text: str
    contender: Contender
    searches: bool = False

    @property
    def label(self) -> str:
        return self.contender.label or self.text


def pick_contenders(scope: Scope) -> list[Entry]:
    """Draw the picker. One that can't play this game stays in it, and a message says why."""
    game = scope.game
    field = Items("contenders", lambda text: _read(game, text), default=_defaults(game))
    chosen = field.get()
    trees = [f"{_TREE}:{reference}" for reference in imported_trees(game)]
    options = list(dict.fromkeys([*api.strategies_for(game), *trees, *chosen]))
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

    entries: dict[str, Entry] = {}
    for text in chosen:
        try:
            entry = _entry(scope, text)
            entries.setdefault(entry.label, entry)
        except InputError as error:
            st.warning(literal(f"{_title(text)} is left out. {error}"), icon=":material/warning:")
    _colour_chips(chosen, list(entries.values()))
    MAX_CONTENDERS.require(len(entries))
    return list(entries.values())


def explain_strategies(game: Game) -> None:
    """What each strategy does, and where it comes from."""
    st.markdown(
        "\n".join(
            f"- **{literal(name)}**: {literal(each.explanation)} :gray[{literal(each.origin)}.]"
            for name, each in api.strategies_for(game).items()
        )
    )


def _defaults(game: Game) -> tuple[str, ...]:
    """The usual contenders, and the strategy that the visitor chose on another page."""
    usual, own = _DEFAULTS[game.kind], links.current_link().get("strategy")
    return (*usual, own) if own and own in api.strategies_for(game) and own not in usual else usual


def _colour_chips(chosen: Sequence[str], entries: Sequence[Entry]) -> None:
    """Give the picker's chips their colours in the charts. They are found by their places."""
    colours = contender_colours({each.text: each.text.partition(":")[0] for each in entries})
    rules = "".join(
        f'.st-key-contenders [data-tag-index="{place}"] {{ --strategy: {colours[text]}; }}'
        for place, text in enumerate(chosen)
        if text in colours
    )
    st.html(f"<style>{rules}</style>")


def _read(game: Game, text: str) -> str:
    name, colon, detail = text.partition(":")
    strategies = api.strategies_for(game)
    if name not in strategies and not (name == _TREE and detail):
        raise InputError(f"{excerpt(name)} is not one of: {', '.join(strategies)}.")
    if colon and not 0 < len(detail) <= _LONGEST_OPENER:
        raise InputError(f"{excerpt(text)} has no opener after its colon.")
    return text


def _title(text: str) -> str:
    name, _, detail = text.partition(":")
    if name == _TREE:
        return tree_title(detail)
    return f"{name} from {detail}" if detail else name


def _entry(scope: Scope, text: str) -> Entry:
    name, _, detail = text.partition(":")
    if name == _TREE:
        if scope.is_sample:
            raise InputError("A tree plays every answer, so it can join only the exact run.")
        if (tree := find_tree(scope.game, detail)) is None:
            raise InputError(why_missing(scope.game, detail))
        return Entry(text, Contender(tree, label=_title(text)))
    opener = _opener(scope, detail) if detail else None
    contender = Contender(name, opener, _title(f"{name}:{opener or ''}"))
    return Entry(text, contender, api.strategies_for(scope.game)[name].searches)


def _opener(scope: Scope, typed: str) -> str:
    """As the list spells it. Raises InputError if strategies can't guess it."""
    game = scope.choice.game
    opener_row(game, typed)
    return game.spell(game.parse_guess(typed))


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
            st.selectbox("Strategy", list(api.strategies_for(scope.game)), key="new-strategy")
            st.text_input("Its first guess", max_chars=_LONGEST_OPENER, key="new-opener")
            if problem := st.session_state.pop("opener-problem", None):
                show_error(problem)
            st.form_submit_button("Add contender", on_click=add, type="primary")
