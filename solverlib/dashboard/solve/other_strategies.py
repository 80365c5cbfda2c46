"""What each strategy would play in the position."""

from functools import partial
from html import escape

import streamlit as st

from solverlib.dashboard.shell.jobs import run_job
from solverlib.dashboard.solve.advising import FEW_CANDIDATES, Situation
from solverlib.dashboard.solve.suggestions import on_play
from solverlib.dashboard.widgets.board import Board
from solverlib.dashboard.widgets.static_board import capitals
from solverlib.dashboard.widgets.tappable import Taps
from solverlib.features.colours import strategy_colour
from solverlib.features.suggest.advice import Suggestion
from solverlib.progress import Progress, Stage
from solverlib.strategies import strategies_for

_MOST_PAIRS_IN_PAGE = 10**7

Picks = dict[str, Suggestion]


def show_other_strategies(situation: Situation, board: Board) -> None:
    """The quick strategies at once, and the searches when a job has got to them."""
    game, advice = situation.game, situation.open_advice
    if advice is None:
        return
    # Those with an example are of little use without their settings.
    strategies = {name: each for name, each in strategies_for(game).items() if not each.example}
    table = st.container()
    searches = [name for name, each in strategies.items() if each.searches]
    quick = partial(_search, situation, [name for name in strategies if name not in searches])
    if advice.remaining * len(game.guesses) > _MOST_PAIRS_IN_PAGE or situation.is_slow:
        picks = dict(run_job(situation.key("quick picks"), quick, "Asking each strategy") or {})
    else:
        picks = dict(situation.remembered("picks", lambda: quick(Progress())))
    if (advice.listed or advice.remaining) <= FEW_CANDIDATES:
        work = partial(_search, situation, searches)
        picks |= run_job(situation.key("picks"), work, "Asking the searches", wait=0.3) or {}
    else:
        st.caption(
            f"The searches join in at {FEW_CANDIDATES} candidates or fewer. "
            "To ask one now, choose it as the strategy."
        )
    picks[advice.strategy] = advice.suggestions[0]

    taps, rows = Taps("other-strategies"), []
    for name in filter(picks.__contains__, strategies):
        pick = picks[name]
        plays = on_play(taps, situation, board, pick.guess)
        rows.append(
            f'<tr><th scope="row" title="{escape(strategies[name].explanation)}">'
            f'<span style="color:{strategy_colour(name)}">●</span> {escape(name)}</th>'
            f'<td><button class="gl-word" {plays}>'
            f"<bdi>{escape(capitals(game, pick.guess))}</bdi></button></td>"
            f"<td>{pick.entropy:.2f}</td><td>{pick.expected_remaining:,.1f}</td></tr>"
        )
    with table:
        taps.show(
            '<div class="gl-scroll"><table class="gl-table"><thead><tr><th>Strategy</th>'
            "<th>Would play</th><th>Bits</th><th>Expected remaining</th></tr></thead>"
            f"<tbody>{''.join(rows)}</tbody></table></div>"
        )


def _pick(situation: Situation, name: str, progress: Progress) -> Suggestion:
    return situation.suggest(strategies_for(situation.game)[name], 1, progress).suggestions[0]


def _search(situation: Situation, names: list[str], progress: Progress) -> Picks:
    return {
        name: _pick(situation, name, Stage(progress, n / len(names), (n + 1) / len(names)))
        for n, name in enumerate(names)
    }
