"""Which openers are played out, on which answers, and by which strategy."""

from dataclasses import dataclass
from functools import lru_cache

import streamlit as st

from solverlib.analysis.opener_figures import sample_of
from solverlib.api.opener_tables import FullTable, full_table, quick_count
from solverlib.dashboard import links
from solverlib.dashboard.fields import Choice, Flag, Integer
from solverlib.dashboard.game_picker import GameChoice
from solverlib.dashboard.strategy_picker import StrategyChoice, pick_strategy
from solverlib.games.game import Game

_MOST_LEADING = 100_000

_EXACT = Flag("exact")
for _name in ("scope", "leading"):
    links.declare(_name, shared=False)

_sample_of = lru_cache(maxsize=2)(sample_of)


@dataclass(frozen=True)
class Contest:
    """The `leading` openers by bits, or with None all, played out in `game`.

    That is the visitor's game, a sample of it, or the rules of a shipped table.
    """

    choice: GameChoice
    game: Game
    strategy: StrategyChoice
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
        return self.strategy.name + " (guessing only possible answers)" * self.keeps_to_candidates

    def command(self, name: str, *arguments: object) -> str:
        rules = ["--candidates-only"] * self.keeps_to_candidates
        return self.choice.command(name, *rules, *self.strategy.options(), *arguments)


def pick_contest(choice: GameChoice) -> Contest:
    """Draw the strategy picker and, unless its table of all openers is shipped, the scope's."""
    full = full_table(choice.game)
    strategy = pick_strategy(choice, full.strategy if full else None)
    if full == FullTable(choice.game, strategy.name):
        return Contest(choice, choice.game, strategy, None, is_shipped=True)
    game = _pick_answers(choice.game)
    leading = Integer("leading", quick_count(game, strategy.name), 1, _MOST_LEADING)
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
            ready = Contest(choice, full.game, StrategyChoice(full.strategy), None, is_shipped=True)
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


def _pick_answers(game: Game) -> Game:
    """A very large list's sample, unless the visitor asks for the exact run."""
    if (sample := _sample_of(game)) is None:
        return game
    with st.container(border=True, gap="xsmall"):
        if not _EXACT.get():
            st.markdown(
                f"This list is very large, so these figures are for a **sample of "
                f"{len(sample.answers):,}** of its {len(game.answers):,} answers. The order is "
                "a guide, and games on the whole list take more guesses."
            )
        return game if _EXACT.toggle("Use every answer (slow)") else sample
