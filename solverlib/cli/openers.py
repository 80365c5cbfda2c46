"""`guesslab openers`."""

from __future__ import annotations

from argparse import Namespace
from dataclasses import asdict

from solverlib import api
from solverlib.api.openers import LEADING
from solverlib.cli import inputs
from solverlib.cli.output import Report, table
from solverlib.errors import InputError
from solverlib.progress import Progress
from solverlib.wording import plural

_TOP = 10


def openers(args: Namespace, progress: Progress) -> Report:
    """Rank openers by whole games."""
    words = args.words + ([] if args.opener is None else [args.opener])
    choices = bool(words) + bool(args.leading) + args.all
    if choices > 1:
        raise InputError("Choose the openers in one way: as words, by --leading or by --all.")
    game = inputs.game_from(args, inputs.read_answers(args, progress), progress)
    strategy = inputs.one_strategy(args) or api.default_strategy(game)
    ranked = api.rank_openers(
        game,
        words or None,
        strategy=strategy,
        top=args.top or (None if choices else _TOP),
        leading=None if args.all else args.leading or LEADING,
        scheduler=args.scheduler,
        **inputs.effort(args, progress),
    )
    rows = list(map(asdict, ranked))
    among = "the given" if words else "all" if args.all else "the leading"
    among = "the finished" if progress.cancelled else among
    answers = plural(len(game.answers), "answer")
    heading = f"The best of {among} openers on {answers}, with {strategy} playing on"
    return Report({"strategy": strategy, "openers": rows}, [heading, *table(rows)])
