"""`--strategy FILE.py:FUNCTION`. Only the command line runs a user's code, and never a page."""

import runpy
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, cast

from solverlib.errors import InputError


def spec_or_bot(text: str) -> str | Callable[[Any], str]:
    """The function that the text names, or else the text. Raises InputError if it won't load."""
    file, _, name = text.rpartition(":")
    if text.endswith(".py"):
        raise InputError(f"Name the function too, as in {text}:FUNCTION.")
    if not file.endswith(".py"):
        return text
    if not Path(file).is_file():
        raise InputError(f"There is no file {file!r}.")
    # As for a script, its neighbours can be imported.
    sys.path.append(str(Path(file).resolve().parent))
    try:
        with redirect_stdout(sys.stderr):
            function = runpy.run_path(file).get(name)
    except (Exception, SystemExit) as error:
        raise InputError(f"Loading {file} raised {error!r:.200}.") from error
    if not callable(function):
        raise InputError(f"{file} has no function {name!r}.")
    return cast(Callable[[Any], str], function)
