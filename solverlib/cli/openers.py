"""`guesslab openers`."""

from argparse import Namespace
from dataclasses import asdict

import solverlib
from solverlib.cli import inputs
from solverlib.cli.output import Output, table
from solverlib.errors import InputError
from solverlib.features.openers.ranking import LEADING
from solverlib.progress import Progress
from solverlib.strategies import find_strategy
from solverlib.wording import plural

_TOP = 10


def openers(args: Namespace, progress: Progress) -> Output:
    """Rank openers by whole games."""
    words = args.words + ([] if args.opener is None else [args.opener])
    choices = bool(words) + bool(args.leading) + args.all
    if choices > 1:
        raise InputError("Choose the openers in one way: as words, by --leading or by --all.")
    game = inputs.game_from(args, inputs.read_answers(args, progress), progress)
    strategy = find_strategy(game, inputs.one_strategy(args)).with_defaults(
        args.width, args.seed or 0
    )
    ranked = solverlib.rank_openers(
        game,
        words or None,
        strategy=strategy,
        top=args.top or (None if choices else _TOP),
        leading=None if args.all else args.leading or LEADING,
        scheduler=args.scheduler,
        **inputs.how_to_run(args, progress),
    )
    rows = list(map(asdict, ranked))
    among = "the given" if words else "all" if args.all else "the leading"
    among = "the finished" if progress.cancelled else among
    answers = plural(len(game.answers), "answer")
    heading = f"The best of {among} openers on {answers}, with {strategy.spec} playing on"
    return Output(
        {"strategy": strategy.name, "spec": strategy.spec, "openers": rows}, [heading, *table(rows)]
    )
