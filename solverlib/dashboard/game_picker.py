"""The one game picker of all pages: a button that names the game, with the choices behind it."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Literal

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from solverlib import api
from solverlib.api.loading import DEFAULT_LISTS, KINDS
from solverlib.dashboard import links
from solverlib.dashboard.fields import Choice, Field, Flag, Integer, Text
from solverlib.dashboard.list_picker import (
    NO_LIST,
    ChosenList,
    ListField,
    warn_if_unstored,
)
from solverlib.dashboard.styles import HIGH_CONTRAST
from solverlib.dashboard.text import excerpt, literal, showing_errors
from solverlib.dashboard.upload_dialog import show_upload_if_open, times_opened
from solverlib.errors import InputError
from solverlib.games.game import Game
from solverlib.games.hangman import Hangman
from solverlib.games.nerdle import Nerdle
from solverlib.games.setters import SETTERS
from solverlib.games.wordle import Wordle
from solverlib.words import BUILTIN_LISTS, LANGUAGES

_LENGTHS = {game.kind: game.lengths for game in (Wordle, Nerdle, Hangman)}
_OWN_CHOICE = "default"

_MODE = Choice("mode", {"normal": "Normal", "hard": "Hard", "ultra": "Ultra"}, shared=True)
_MAX_GUESSES = Integer("max-guesses", 6, 1, 30, shared=True)
_MAX_MISSES = Integer("max-misses", 6, 1, 30, shared=True)
_COMMUTATIVE = Flag("commutative", True, shared=True)
_CANDIDATES_ONLY = Flag("candidates-only", shared=True)
_WEIGHTED = Flag("weighted", shared=True)
_FOLD = Flag("fold", True, shared=True)
_PAST_WORDS = Text("past-words", max_length=1500, shared=True)
for _name in ("game", "length", "common", "setter"):
    links.declare(_name, shared=True)


@dataclass
class Rules:
    """The arguments of `load_game` other than its lists, with their defaults."""

    length: int | None = None
    fold: bool = True
    common: int | Literal["all"] | None = None
    weighted: bool = False
    mode: str = "normal"
    max_guesses: int = 6
    max_misses: int = 6
    commutative: bool = True
    candidates_only: bool = False
    setter: str | None = None
    past_words: tuple[str, ...] = ()

    def options(self) -> list[str]:
        """Those that differ from their defaults, as the command line spells them."""
        options = []
        for rule in fields(self):
            name, value = rule.name.replace("_", "-"), getattr(self, rule.name)
            if isinstance(value, bool) and value != rule.default:
                options.append(f"--{name}" if value else f"--no-{name}")
            elif isinstance(value, tuple) and value:
                options += [f"--{name}", "past-words.txt"]
            elif value != rule.default:
                options += [f"--{name}", str(value)]
        return options


@dataclass(frozen=True)
class GameChoice:
    """What the visitor picked. Nerdle has no `answers` list. More controls can join the `bar`."""

    game: Game
    answers: ChosenList | None
    guesses: ChosenList | None
    rules: Rules
    bar: DeltaGenerator = field(repr=False)

    def variant(self, **changes: Any) -> Game:
        """The game with other arguments of `load_game`, such as `mode`."""
        return _load(self.game.kind, self.answers, self.guesses, vars(self.rules) | changes)

    def command(self, name: str, *arguments: object) -> str:
        """The `guesslab` command for this game. Uploads stand as list.txt and guesses.txt."""
        words = ["guesslab", name]
        if self.game.kind != "wordle":
            words += ["--game", self.game.kind]
        for option, chosen in (("list", self.answers), ("guesses", self.guesses)):
            if chosen:
                words += [f"--{option}", chosen.reference if chosen.is_builtin else f"{option}.txt"]
        language = self.game.words.language
        if self.answers and not self.answers.is_builtin and language.code:
            words += ["--language", language.code]
        return shlex.join([*words, *self.rules.options(), *map(str, arguments)])


def pick_game(kinds: Sequence[str] = KINDS) -> GameChoice:
    """Draw the picker for these kinds of game. Stops the page if no game can be made."""
    kind_field = Choice("game", {kind: kind.capitalize() for kind in kinds}, shared=True)
    link = links.current_link()
    if link.get("game") in set(KINDS) - set(kinds) and "game" not in link.unchecked:
        link.set_aside()
    kind = kind_field.get()
    answers_field = ListField("list", DEFAULT_LISTS.get(kind, NO_LIST))
    guesses_field = ListField("guesses", NO_LIST)
    answers = answers_field.load(fold=_FOLD.get()) if kind in DEFAULT_LISTS else None
    guesses = guesses_field.load(fold=_FOLD.get()) if kind == "wordle" else None
    length_field = _length_field(kind, answers)

    bar = st.container(horizontal=True, vertical_alignment="center", gap="xsmall")
    summary = _summary(kind, answers, length_field.get())
    # A new key closes the popover, which would otherwise stay open beside the upload dialog.
    key = f"game-picker-{times_opened()}"
    with bar.popover(summary, icon=":material/tune:", key=key):
        if len(kinds) > 1:
            kind_field.segments("Game", width="stretch", on_change=lambda: link.put("length", None))
        if answers:
            answers_field.draw("Word list", answers, "Upload")
        rules = Rules(length_field.selectbox("Length", disabled=len(length_field.labels) == 1))
        if answers and kind == "hangman":
            _ask_for_setter(answers, rules)
        with st.expander("Rules and more", key="rules"):
            _ask_for_rules(kind, rules)
            if answers:
                _ask_for_list_rules(kind, answers, rules)
            if kind == "wordle":
                guesses_field.draw("More legal guesses", guesses, "Upload")
            HIGH_CONTRAST.toggle("High-contrast colours")
    if missing := link.kept("game"):
        st.caption(f"This page has no {missing.capitalize()}, so it shows {kind.capitalize()}.")
    show_upload_if_open()
    warn_if_unstored(answers, guesses)
    with showing_errors(stop=True):
        game = _load(kind, answers, guesses, vars(rules))
    return GameChoice(game, answers, guesses, rules, bar)


def _load(
    kind: str, answers: ChosenList | None, guesses: ChosenList | None, rules: dict[str, Any]
) -> Game:
    words, more = (each.lexicon if each else None for each in (answers, guesses))
    return api.load_game(words, kind=kind, guesses=more, **rules)


def _length_field(kind: str, answers: ChosenList | None) -> Choice[int]:
    if answers is None:
        return Choice("length", _LENGTHS[kind], 8, shared=True)
    counts, usual = answers.lexicon.counts, answers.lexicon.default_length
    # With no playable length, any will do: loading the game then names the cause.
    lengths = [length for length in counts if length in _LENGTHS[kind]] or list(counts)
    labels = {length: f"{length} ({counts[length]:,} words)" for length in lengths}
    default = usual if usual in lengths else max(lengths, key=counts.__getitem__)
    return Choice("length", labels, default, shared=True)


def _summary(kind: str, answers: ChosenList | None, length: int) -> str:
    parts = [kind.capitalize()]
    if answers:
        title = answers.title if len(answers.title) <= 20 else f"{answers.title[:19]}…"
        parts = [title] if kind == "wordle" else [*parts, title]
    if answers is None or len(answers.lexicon.counts) > 1:
        parts.append(str(length))
    if kind != "hangman" and _MODE.get() != "normal":
        parts.append(_MODE.get())
    if kind == "hangman" and answers and (setter := _setter_field(answers).get()) != "uniform":
        parts.append(setter)
    return literal(" · ".join(parts))


def _ask_for_rules(kind: str, rules: Rules) -> None:
    if kind == "hangman":
        rules.max_misses = _MAX_MISSES.number_input("Misses that lose the game")
        return
    rules.mode = _MODE.segments(
        "Mode",
        width="stretch",
        help="Hard: every hint must be used. Ultra: a guess must fit all the feedback so far.",
    )
    rules.max_guesses = _MAX_GUESSES.number_input("Guess limit")
    rules.candidates_only = _CANDIDATES_ONLY.toggle("Guess only possible answers")
    if kind == "nerdle":
        rules.commutative = _COMMUTATIVE.toggle("A rearranged answer wins too")


def _setter_field(answers: ChosenList) -> Choice[str]:
    known = SETTERS if answers.lexicon.has_frequencies else ("uniform", "learned")
    return Choice("setter", {name: SETTERS[name] for name in known}, shared=True)


def _ask_for_setter(answers: ChosenList, rules: Rules) -> None:
    setter = _setter_field(answers).selectbox(
        "How the setter picks words", help="The solver misses less when it knows this."
    )
    if setter in ("common", "rare"):
        rules.setter = setter
    elif setter == "learned":
        pasted = _PAST_WORDS.text_area(
            "Words that this setter chose before", placeholder="jazz rhythm sphinx"
        )
        rules.past_words = tuple(filter(None, re.split(r"[\s,;]+", pasted)))
        st.caption(f"Words learned from: {len(rules.past_words)}. Any length will do.")


def _ask_for_list_rules(kind: str, answers: ChosenList, rules: Rules) -> None:
    has_frequencies = answers.lexicon.has_frequencies
    rules.common = _CommonField(has_frequencies).ask()
    if kind == "hangman":
        _WEIGHTED.rule_out("In Hangman, setter=common weighs the answers by frequency.")
    elif has_frequencies:
        rules.weighted = _WEIGHTED.toggle("Weigh answers by frequency")
    else:
        _WEIGHTED.rule_out("This list has no frequencies to weigh its answers by.")
    if not answers.is_builtin:
        rules.fold = answers.lexicon.language.folds
    elif LANGUAGES[BUILTIN_LISTS[answers.reference].language].merges_spellings:
        rules.fold = _FOLD.toggle("Fold accents and final forms")


class _CommonField(Field[str]):
    """Which words are answers: the list's own choice, all, or a number of the most common."""

    def __init__(self, has_frequencies: bool) -> None:
        super().__init__("common", _OWN_CHOICE, shared=True)
        self._has_frequencies = has_frequencies

    def parse(self, text: str) -> str:
        if text in (_OWN_CHOICE, "all"):
            return text
        if not (text.isascii() and text.isdigit() and len(text) < 8 and int(text) > 0):
            raise InputError(f"{excerpt(text)} is neither a number of words nor all.")
        if not self._has_frequencies:
            raise InputError("This list has no frequencies, so its most common words are unknown.")
        return text

    def ask(self) -> int | Literal["all"] | None:
        labels = {_OWN_CHOICE: "The list's own choice", "all": "Every word"}
        if self._has_frequencies:
            counts = {"500", "1000", "2500", "5000", self.get()} - labels.keys()
            labels |= {each: f"The {int(each):,} most common" for each in sorted(counts, key=int)}
        chosen = self.bind(
            st.selectbox,
            "Answers (choose, or type a number)" if self._has_frequencies else "Answers",
            list(labels),
            format_func=lambda option: labels.get(option, option),
            accept_new_options=self._has_frequencies,
        )
        return None if chosen == _OWN_CHOICE else "all" if chosen == "all" else int(chosen)
