"""The errors that Guesslab raises on purpose. Each message names its cause and suits a user."""


class GuesslabError(Exception):
    """The base of every error that carries a message for the user."""


class InputError(GuesslabError, ValueError):
    """A word, file, option or feedback is malformed or impossible."""


class NoSolutionError(GuesslabError):
    """The input is sound, but no word fits it, no tree meets the limit, or a tree is faulty."""


class CancelledError(GuesslabError):
    """Long work was stopped before it had a result."""
