"""Which answers are played: those of the game, of every length, or a sample of a huge list."""

import random
from dataclasses import dataclass, replace

import streamlit as st

from solverlib import api
from solverlib.dashboard.fields import Flag
from solverlib.dashboard.game_picker import GameChoice, Rules
from solverlib.dashboard.jobs import run_job
from solverlib.dashboard.limits import MAX_PAIRS, MAX_SEARCH_ANSWERS, Limit
from solverlib.dashboard.list_picker import ChosenList
from solverlib.games.game import Game
from solverlib.words import split_tiles

# About ten seconds for one strategy, and a sample that takes a quarter of that.
SAMPLE_ABOVE_PAIRS = 10**9
SAMPLE_PAIRS = 25 * 10**7

_ALL_LENGTHS = Flag("all-lengths")
_EXACT = Flag("exact")


@dataclass(frozen=True)
class Scope:
    """The games to play: one for each length."""

    choice: GameChoice
    games: tuple[Game, ...]
    is_sample: bool = False

    @property
    def game(self) -> Game:
        """Any of the games, for the rules that they share."""
        return self.games[0]

    @property
    def key(self) -> tuple[str, ...]:
        return tuple(game.key for game in self.games)

    def game_for(self, word: str) -> Game | None:
        """The game of a word's length."""
        length = len(split_tiles(self.game.words.language.fold(word)))
        return next((game for game in self.games if game.words.length == length), None)

    def sizes(self, *, searches: bool) -> dict[Limit, float]:
        """What a strategy's job counts against the host's limits."""
        sizes: dict[Limit, float] = {MAX_PAIRS: sum(map(_pairs, self.games))}
        if searches:
            sizes[MAX_SEARCH_ANSWERS] = max(len(game.words.answers) for game in self.games)
        return sizes

    def command(self, name: str, *arguments: object) -> str:
        if len(self.games) == 1:
            return self.choice.command(name, *arguments)
        choice = replace(self.choice, rules=replace(self.choice.rules, length=None))
        return choice.command(name, "--length", "all", *arguments)


def pick_scope(choice: GameChoice) -> Scope:
    """Draw the choices that this game has. Stops the page while its games are being made."""
    game, answers = choice.game, choice.answers
    games: tuple[Game, ...] | None = (game,)
    if game.kind == "hangman" and answers and len(answers.lexicon.counts) > 1:
        with choice.bar:
            if _ALL_LENGTHS.toggle("All lengths"):
                games = _all_lengths(answers, choice.rules)
    else:
        _ALL_LENGTHS.rule_out("Only Hangman on a list of several lengths has that choice.")

    is_sample = _pairs(game) > SAMPLE_ABOVE_PAIRS and not _ask_for_exact_run(game)
    if is_sample:
        games = run_job(("sample", game.key), lambda _: (_sample(game),), "Drawing a sample")
    if games is None:
        st.stop()
    return Scope(choice, games, is_sample)


def _pairs(game: Game) -> int:
    return len(game.words.answers) * len(game.guesses)


def _all_lengths(answers: ChosenList, rules: Rules) -> tuple[Game, ...] | None:
    options = vars(replace(rules, length=None))
    return run_job(
        ("lengths", answers.reference, repr(options)),
        lambda _: _keyed(api.load_lengths(answers.lexicon, **options)),
        "Reading every length",
    )


def _keyed(games: list[Game]) -> tuple[Game, ...]:
    """Hashing a large list is slow enough to belong in the job."""
    return tuple({game.key: game for game in games}.values())


def _sample_size(game: Game) -> int:
    return max(1, SAMPLE_PAIRS // len(game.guesses))


def _sample(game: Game) -> Game:
    return game.with_answers(random.Random(0).sample(game.words.answers, _sample_size(game)))


def _ask_for_exact_run(game: Game) -> bool:
    count = len(game.words.answers)
    if not _EXACT.get():
        st.info(
            f"**This is a sample:** {_sample_size(game):,} of the {count:,} answers, drawn at "
            "random and played as if there were no others. The whole list takes more guesses.",
            icon=":material/filter_alt:",
        )
    return _EXACT.toggle(f"Exact run on all {count:,} answers (slow)")
