"""`guesslab difficulty`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterable

from solverlib import api
from solverlib.analysis.difficulty import Difficulty, RatedWord
from solverlib.cli import inputs
from solverlib.cli.output import Report, figures, table, tell
from solverlib.errors import InputError
from solverlib.progress import Progress
from solverlib.wording import plural


def difficulty(args: Namespace, progress: Progress) -> Report:
    """Rate these answers, or all, or a draw."""
    if args.words and (args.draw or args.band):
        raise InputError("--draw and --band choose the answers, so give no words with them.")
    answers = inputs.read_answers(args, progress)
    if answers and args.game == "hangman" and args.words and args.length is None:
        lengths = {inputs.length_of(word, answers) for word in args.words}
        args.length = lengths.pop() if len(lengths) == 1 else "all"
    rated = api.difficulty(
        inputs.games_from(args, answers, progress),
        strategy=inputs.one_strategy(args),
        opener=args.opener,
        **inputs.effort(args, progress),
    )
    rows = []
    for word in _chosen(rated, args):
        progress.check()
        rows.append(figures(word, "word cost band guesses"))
        if args.game == "hangman":
            rows[-1]["cost"] = int(word.cost)
    if args.draw and len(rows) < args.draw:
        tell(f"There {'is' if len(rows) == 1 else 'are'} only {plural(len(rows), 'word')} to draw.")
    return Report({"words": rows}, table(rows))


def _chosen(rated: Difficulty, args: Namespace) -> Iterable[RatedWord]:
    """Easiest first."""
    if args.words:
        named = {rated[word].word for word in args.words}
    elif args.draw:
        named = {each.word for each in rated.draw(args.draw, args.band, seed=args.seed)}
    else:
        return (rated[at] for at, band in enumerate(rated.bands) if args.band in (None, band))
    return (rated[at] for at, word in enumerate(rated.words) if word in named)
