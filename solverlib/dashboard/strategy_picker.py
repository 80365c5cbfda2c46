"""The strategy picker, which joins the game picker's bar."""

from dataclasses import dataclass

import streamlit as st

from solverlib import api
from solverlib.charts.colours import strategy_colour
from solverlib.dashboard import links
from solverlib.dashboard.fields import Choice, Integer
from solverlib.dashboard.game_picker import GameChoice
from solverlib.dashboard.text import literal
from solverlib.games.game import Game
from solverlib.strategies import hangman, searching

SEED = Integer("seed", 0, 0, 2**31 - 1, shared=True)
links.declare("strategy", shared=True)
links.declare("width", shared=True)


@dataclass(frozen=True)
class StrategyChoice:
    """A strategy's name. `width` is None unless the visitor changed it and the strategy has one."""

    name: str
    width: int | None = None
    seed: int = 0

    def options(self) -> list[str]:
        """The choice as the command line spells it."""
        width = ["--width", str(self.width)] if self.width else []
        seed = ["--seed", str(self.seed)] if self.seed else []
        return ["--strategy", self.name, *width, *seed]


def width_field(game: Game) -> Integer:
    """How many guesses `lookahead` searches in each position."""
    usual = (hangman if game.kind == "hangman" else searching).DEFAULT_WIDTH
    return Integer("width", usual, 1, 1_000, shared=True)


def pick_strategy(choice: GameChoice, default: str | None = None) -> StrategyChoice:
    """Draw the picker. The strategy stays chosen on other pages, while their game has it."""
    strategies = api.strategies_for(choice.game)
    default = default or api.default_strategy(choice.game)
    field = Choice("strategy", list(strategies), default, shared=True)
    width = width_field(choice.game)
    name, chosen_width, seed = field.get(), width.get(), SEED.get()
    icon = '.st-key-strategy-picker [data-has-shortcut] [data-testid="stIconMaterial"]'
    st.html(f"<style>{icon} {{ color: {strategy_colour(name)}; }}</style>")
    with choice.bar.popover(literal(name), icon=":material/psychology:", key="strategy-picker"):
        field.selectbox("Strategy")
        st.markdown(literal(strategies[name].explanation))
        st.caption(literal(strategies[name].origin))
        if name == "lookahead":
            width.number_input("Width", help="How many guesses are searched in each position.")
        if name == "random":
            SEED.number_input("Seed")
    has_width = name == "lookahead" and chosen_width != width.default
    return StrategyChoice(
        name, chosen_width if has_width else None, seed if name == "random" else 0
    )
