"""Controls for a strategy's parameters."""

from collections.abc import Callable

import streamlit as st

from solverlib.games.game import Game
from solverlib.strategies import Parameter, Strategy, strategies_for


def offered_specs(game: Game) -> list[str]:
    """Each strategy of a game; one that is to be tuned, with settings worth starting from."""
    known = strategies_for(game).values()
    return [f"{each.name}({each.example})" if each.example else each.name for each in known]


def draw_sliders(strategy: Strategy, key: str, on_change: Callable[[], None] | None = None) -> None:
    """One for each parameter that tunes it. `tuned` reads them."""
    for parameter in _tuning(strategy):
        given = strategy.settings[parameter.name]
        value = float((parameter.default or 0) if given is None else given)
        st.select_slider(
            parameter.name.capitalize(),
            sorted(map(float, {*parameter.stops, value})),
            value,
            format_func=lambda stop: f"{stop:.10g}",
            key=f"{key}:{parameter.name}",
            help=parameter.meaning,
            on_change=on_change,
        )
    if len(sliders := _tuning(strategy)) == 1:
        st.caption(sliders[0].meaning)


def tuned(strategy: Strategy, key: str) -> Strategy:
    """With the values of its sliders. Of several, those at their defaults are left out."""
    sliders = _tuning(strategy)
    values = {each.name: st.session_state[f"{key}:{each.name}"] for each in sliders}
    if len(sliders) > 1:
        values |= {each.name: None for each in sliders if values[each.name] == each.default}
    return strategy.with_settings(**values)


def _tuning(strategy: Strategy) -> list[Parameter]:
    return [each for each in strategy.parameters if each.default is not None]
