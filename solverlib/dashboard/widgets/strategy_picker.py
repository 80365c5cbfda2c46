"""The strategy picker, which joins the game picker's bar."""

import streamlit as st

from solverlib.dashboard.shell import links
from solverlib.dashboard.shell.fields import Field, Integer
from solverlib.dashboard.shell.text import literal
from solverlib.dashboard.widgets.game_picker import GameChoice
from solverlib.dashboard.widgets.strategy_settings import draw_sliders, offered_specs, tuned
from solverlib.features.colours import strategy_colour
from solverlib.games.game import Game
from solverlib.strategies import Strategy, find_strategy, spell_openers

SEED = Integer("seed", 0, 0, 2**31 - 1, shared=True)
links.declare("strategy", shared=True)
links.declare("width", shared=True)


class _SpecField(Field[str]):
    def __init__(self, game: Game, default: str) -> None:
        super().__init__("strategy", default, shared=True)
        self._game = game

    def parse(self, text: str) -> str:
        strategy = find_strategy(self._game, text)
        if strategy.opener is not None:
            spell_openers(self._game, strategy.opener)
        return strategy.named_spec


def width_field(game: Game) -> Integer:
    """How many guesses `lookahead` searches in each position, unless its spec says."""
    return Integer("width", find_strategy(game, "lookahead").default_width, 1, 1_000, shared=True)


def pick_strategy(choice: GameChoice, default: str | None = None) -> Strategy:
    """Draw the picker. The strategy stays chosen on other pages, while their game has it."""
    game = choice.game
    field, width = _SpecField(game, default or game.default_strategy), width_field(game)
    strategy, chosen_width, seed = find_strategy(game, field.get()), width.get(), SEED.get()
    icon = '.st-key-strategy-picker [data-has-shortcut] [data-testid="stIconMaterial"]'
    st.html(f"<style>{icon} {{ color: {strategy_colour(strategy.name)}; }}</style>")
    label = literal(strategy.title)
    with choice.bar.popover(label, icon=":material/psychology:", key="strategy-picker"):
        specs = list(dict.fromkeys([*offered_specs(game), strategy.named_spec]))
        field.bind(
            st.selectbox,
            "Strategy",
            specs,
            format_func=lambda spec: find_strategy(game, spec).title,
        )
        st.markdown(literal(strategy.explanation))
        st.caption(literal(strategy.origin))
        key = f"tune:{strategy.named_spec}"
        draw_sliders(strategy, key, lambda: field.set(tuned(strategy, key).named_spec))
        unset = [name for name, value in strategy.settings.items() if value is None]
        if "width" in unset:
            width.number_input("Width", help="How many guesses are searched in each position.")
        if "seed" in unset:
            SEED.number_input("Seed")
    return strategy.with_defaults(None if chosen_width == width.default else chosen_width, seed)
