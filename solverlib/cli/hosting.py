"""`guesslab backup`."""

from argparse import Namespace
from pathlib import Path

from solverlib.cli.output import Output
from solverlib.features.hosting import back_up
from solverlib.progress import Progress


def backup(args: Namespace, progress: Progress) -> Output:
    """Copy the store to a folder."""
    files = back_up(Path(args.folder))
    return Output({"files": files}, [f"Copied {', '.join(files)} to {args.folder}."])
