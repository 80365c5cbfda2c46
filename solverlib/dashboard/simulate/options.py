"""The folded-away choices of a simulation."""

from dataclasses import dataclass
from functools import cache

import streamlit as st

from solverlib.dashboard.shell.fields import Flag
from solverlib.dashboard.widgets.game_picker import GameChoice
from solverlib.dashboard.widgets.list_picker import NO_LIST, ChosenList, ListField, warn_if_unstored
from solverlib.dashboard.widgets.strategy_picker import SEED, width_field
from solverlib.dashboard.widgets.upload_dialog import times_opened
from solverlib.paths import DATA
from solverlib.strategies import strategies_for
from solverlib.words import read_words

_PAST_ANSWERS = Flag("past-answers")


@dataclass(frozen=True)
class Options:
    """`secrets` are played in place of the answers. `width` is None unless it was changed."""

    secrets: ChosenList | None = None
    width: int | None = None
    seed: int = 0

    @property
    def key(self) -> tuple[object, ...]:
        return self.secrets and self.secrets.reference, self.width, self.seed

    def arguments(self) -> list[str]:
        """As the command line spells them. An upload stands as secrets.txt."""
        secrets = self.secrets
        named = {
            "secrets": secrets and (secrets.reference if secrets.is_builtin else "secrets.txt"),
            "width": self.width,
            "seed": self.seed,
        }
        pairs = [(f"--{name}", str(value)) for name, value in named.items() if value]
        return [word for pair in pairs for word in pair]


@cache
def _past_answers() -> ChosenList:
    lexicon = read_words(DATA / "past-answers" / "answers.txt", language="en").lexicon
    return ChosenList("past-answers", "the real game's past answers", lexicon)


def pick_options(choice: GameChoice) -> Options:
    """Draw the control in the game picker's bar."""
    field, width = ListField("secrets", NO_LIST), width_field(choice.game)
    if choice.answers is None:
        field.rule_out("Nerdle has no other list to take secrets from.")
    words = choice.game.words
    has_past = not choice.game.guesses_letters and words.length == 5 and words.language.code == "en"
    if not has_past:
        _PAST_ANSWERS.rule_out("The real game's answers are five-letter English words.")
    secrets = (
        _past_answers()
        if _PAST_ANSWERS.get()
        else field.load(fold=choice.options.get("fold", True))
    )
    with choice.bar.popover("More", key=f"simulation-options-{times_opened()}"):
        if choice.answers:
            if not (has_past and _PAST_ANSWERS.toggle("Play the real game's past answers")):
                field.draw("Secrets from another list", secrets, "Upload")
            st.caption(
                "The strategies still believe in the game's answers, but have to find these."
            )
        chosen = width.number_input(
            "Width of lookahead", help="How many guesses it searches in each position."
        )
        seed = 0
        if "random" in strategies_for(choice.game):
            seed = SEED.number_input("Seed of random", help="At 0 it is played with many seeds.")
    warn_if_unstored(secrets)
    return Options(secrets, None if chosen == width.default else chosen, seed)
