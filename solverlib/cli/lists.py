"""`guesslab lists`, `words` and `remove-list`."""

from argparse import Namespace

from solverlib.cli.inputs import read_list
from solverlib.cli.output import Output, figures, table, tell
from solverlib.errors import InputError
from solverlib.features.lists import storing
from solverlib.progress import Progress
from solverlib.wording import plural
from solverlib.words import BUILTIN_LISTS, builtin_list


def lists(args: Namespace, progress: Progress) -> Output:
    """Name the built-in lists."""
    rows = [
        figures(each, "name title language description licence")
        | {"lengths": list(builtin_list(each.name).counts)}
        for each in BUILTIN_LISTS.values()
    ]
    shown = [row | {"lengths": _span(row["lengths"])} for row in rows]
    return Output({"lists": rows}, table(shown, ["name", "language", "lengths", "description"]))


def _span(lengths: list[int]) -> str:
    return f"{lengths[0]}-{lengths[-1]}" if len(lengths) > 1 else str(lengths[0])


def words(args: Namespace, progress: Progress) -> Output:
    """The words of a file, as the other commands would read them."""
    lexicon = read_list(args.file, args, progress)
    lengths = lexicon.counts if args.length == "all" else [args.length or lexicon.default_length]
    found = sorted(word for length in lengths for word in lexicon.words(length))
    if args.length is None and len(lexicon.counts) > 1:
        tell(
            f"Printing the {plural(len(found), 'word')} of length {lexicon.default_length}. "
            "--length chooses another, or all."
        )
    return Output({"words": found}, found)


def remove_list(args: Namespace, progress: Progress) -> Output:
    """Remove an uploaded list and its results."""
    if not storing.remove_list(args.id):
        raise InputError(f"No list with the id {args.id!r} is stored under GUESSLAB_HOME.")
    return Output({"removed": args.id}, [f"Removed the list {args.id} and its results."])
