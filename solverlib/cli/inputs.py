"""From the shared options to a game, and to the arguments of a call."""

from __future__ import annotations

import sys
from argparse import Namespace
from pathlib import Path
from typing import Any, BinaryIO

from solverlib import api
from solverlib.api.loading import DEFAULT_LISTS, existing_path
from solverlib.cli.output import tell
from solverlib.errors import InputError
from solverlib.games.game import Game
from solverlib.games.hangman import pattern_tiles
from solverlib.progress import Progress
from solverlib.words import BUILTIN_LISTS, Lexicon


def read_list(
    source: str, args: Namespace, progress: Progress, beside: Lexicon | None = None
) -> Lexicon:
    """A built-in list, or a file, whose report goes to stderr.

    A list that goes `beside` the answers takes their language.
    """
    if source in BUILTIN_LISTS:
        return api.load_lexicon(source, None if beside else args.language, not args.no_fold)
    progress.report(0, f"reading {source}")
    is_first_file = beside is None or args.list is None or args.list in BUILTIN_LISTS
    reading = api.read_words(
        sys.stdin.buffer if source == "-" else existing_path(source),
        name="standard input" if source == "-" else None,
        language=beside.language.code or None if beside else args.language,
        fold=not args.no_fold,
        encoding=args.encoding,
        column=_column(args.column) if is_first_file else None,
        length=None if args.length == "all" else args.length,
        drop_names=args.drop_names,
        progress=progress,
    )
    progress.report(0, "")
    first, *rest = reading.report.lines()
    tell(f"{reading.lexicon.name}: {first}", *(f"  {line}" for line in rest))
    return reading.lexicon


def _column(typed: str | None) -> str | int | None:
    return int(typed) if typed and typed.isdecimal() else typed


def file_of(source: str) -> BinaryIO | Path:
    """A path, or for `-` standard input."""
    return sys.stdin.buffer if source == "-" else Path(source)


def read_entries(source: str, args: Namespace, answers: Lexicon | None) -> list[str]:
    """The entries of a plain file as they stand: equations, or words whose repeats count."""
    from solverlib.words.reading import plain_text

    language = answers.language.code if answers else ""
    return plain_text.read_entries(file_of(source), source, args.encoding, language)


def read_answers(args: Namespace, progress: Progress) -> Lexicon | None:
    """The list that `--list` names, or the game's default. Nerdle has none."""
    if args.game != "nerdle":
        source = DEFAULT_LISTS[args.game or "wordle"] if args.list is None else args.list
        return read_list(source, args, progress)
    if args.list is not None or args.guesses is not None:
        raise InputError("Nerdle makes its own equations, so it takes no --list or --guesses.")
    return None


def length_of(pattern: str, answers: Lexicon) -> int:
    """The tiles of a word or a pattern, by the list's letter rules."""
    return len(pattern_tiles(pattern, answers.language))


def games_from(args: Namespace, answers: Lexicon | None, progress: Progress) -> list[Game]:
    """The game; with `--length all`, one for each length."""
    if args.game != "hangman" and (args.setter or args.past_words):
        raise InputError("--setter and --past-words are for --game hangman.")
    if (args.setter or "learned") != "learned" and args.past_words:
        raise InputError(f"--past-words is for the learned setter, not for {args.setter}.")
    if args.setter == "learned" and not args.past_words:
        raise InputError("The learned setter needs --past-words FILE to learn from.")
    rules: dict[str, Any] = {
        "kind": args.game or "wordle",
        "common": args.common,
        "weighted": args.weighted,
        "mode": args.mode,
        "max_guesses": args.max_guesses,
        "max_misses": args.max_misses,
        "commutative": not args.no_commutative,
        "candidates_only": args.candidates_only,
        "setter": args.setter,
        "past_words": read_entries(args.past_words, args, answers) if args.past_words else (),
    }
    if args.length != "all":
        more = None if args.guesses is None else read_list(args.guesses, args, progress, answers)
        return [api.load_game(answers, guesses=more, length=args.length, **rules)]
    if args.game != "hangman":
        raise InputError("--length all is for --game hangman. Other games have one length.")
    if args.guesses is not None:
        raise InputError("--length all plays the list's own words, so it takes no --guesses.")
    return api.load_lengths(answers, **rules)


def game_from(args: Namespace, answers: Lexicon | None, progress: Progress) -> Game:
    """The one game of a command that can't play several lengths."""
    if args.length == "all":
        raise InputError("--length all is for simulate, difficulty and words.")
    return games_from(args, answers, progress)[0]


def one_strategy(args: Namespace) -> str | None:
    """The strategy of a command that takes only one."""
    names: list[str] = args.strategy or []
    if len(names) > 1:
        raise InputError("Give one --strategy here. Only simulate compares several.")
    return names[0] if names else None


def effort(args: Namespace, progress: Progress) -> dict[str, Any]:
    """The arguments that every long call takes."""
    seed = {"seed": args.seed or 0} if "seed" in args else {}
    how = {"width": args.width, "workers": args.workers, "cache": not args.no_cache}
    return {**how, **seed, "progress": progress}
