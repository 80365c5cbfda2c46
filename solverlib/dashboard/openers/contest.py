"""Which openers are played out, on which answers, and by which strategy."""

from dataclasses import dataclass

import streamlit as st

from solverlib.dashboard.shell import links
from solverlib.dashboard.shell.fields import Choice, Integer
from solverlib.dashboard.widgets.game_picker import GameChoice
from solverlib.dashboard.widgets.scope import pick_sample
from solverlib.dashboard.widgets.strategy_picker import pick_strategy
from solverlib.features.openers.known import FullTable, full_table, quick_count
from solverlib.games.game import Game
from solverlib.strategies import Strategy, find_strategy

_MOST_LEADING = 100_000
# Smaller than other pages' samples, since every opener plays it.
SAMPLE_PAIRS = 10**8

for _name in ("scope", "leading"):
    links.declare(_name, shared=False)


@dataclass(frozen=True)
class Contest:
    """The `leading` openers by bits, or with None all, played out in `game`.

    That is the visitor's game, a sample of it, or the rules of a shipped table.
    """

    choice: GameChoice
    game: Game
    strategy: Strategy
    leading: int | None
    is_shipped: bool = False

    @property
    def is_sample(self) -> bool:
        return len(self.game.answers) < len(self.choice.game.answers)

    @property
    def keeps_to_candidates(self) -> bool:
        """Whether the follow-up does so although the visitor's rules don't ask it to."""
        return self.is_shipped and self.game != self.choice.game

    @property
    def follow_up(self) -> str:
        return self.strategy.spec + " (guessing only possible answers)" * self.keeps_to_candidates

    def command(self, name: str, *arguments: object) -> str:
        rules = ["--candidates-only"] * self.keeps_to_candidates
        return self.choice.command(name, *rules, "--strategy", self.strategy.spec, *arguments)


def pick_follow_up(choice: GameChoice, default: str | None = None) -> Strategy:
    """The strategy that plays on, without any openers that it was given on another page."""
    return pick_strategy(choice, default).with_settings(opener=None)


def pick_contest(choice: GameChoice) -> Contest:
    """Draw the strategy picker and, unless its table of all openers is shipped, the scope's."""
    full = full_table(choice.game)
    strategy = pick_follow_up(choice, full.strategy if full else None)
    if full == FullTable(choice.game, strategy.spec):
        return Contest(choice, choice.game, strategy, None, is_shipped=True)
    game = pick_sample(choice.game, SAMPLE_PAIRS)
    leading = Integer("leading", quick_count(game, strategy), 1, _MOST_LEADING)
    is_whole = leading.get() >= len(game.guesses)
    some = f"All {len(game.guesses):,}" if is_whole else f"The leading {leading.get():,}"
    scopes = {"leading": some, "all": "All, as a long job"}
    if full:
        scopes["ready"] = "All, ready-made"
    scope = Choice(
        "scope", scopes, "ready" if full and full.strategy == strategy.name else "leading"
    )

    with choice.bar.popover(scopes[scope.get()], icon=":material/flag:", key="scope-picker"):
        chosen = scope.selectbox("Openers to play out")
        if full and chosen == "ready":
            ready = Contest(
                choice, full.game, find_strategy(game, full.strategy), None, is_shipped=True
            )
            st.caption(
                f"This table comes with Guesslab, and in it {ready.follow_up} plays on. "
                f"In the other choices, {strategy.name} plays on under your rules."
            )
            return ready
        if chosen == "all":
            st.caption("If it is stopped, it goes on later from where it was.")
            return Contest(choice, game, strategy, None)
        count = leading.number_input("How many", help="Those with the most bits are played.")
        return Contest(choice, game, strategy, count)
