"""What later releases must keep. Add to it freely; change or remove nothing."""

import inspect

import pytest

import solverlib

ERRORS = ["CancelledError", "GuesslabError", "InputError", "NoSolutionError"]
SIGNATURES = {
    "Contender": "(strategy, opener=None, label=None)",
    "Progress": "()",
    "chart": "(results)",
    "difficulty": (
        "(game, *, strategy=None, opener=None, width=None, seed=0, workers=None, "
        "cache=True, progress=None)"
    ),
    "load_game": (
        "(words=None, *, kind='wordle', guesses=None, length=None, language=None,"
        " fold=True, common=None, weighted=False, mode='normal', max_guesses=6, "
        "max_misses=6, commutative=True, candidates_only=False, setter=None, "
        "past_words=())"
    ),
    "rank_openers": (
        "(game, words=None, *, strategy=None, top=None, leading=100, width=None, "
        "seed=0, workers=None, scheduler=None, cache=True, progress=None)"
    ),
    "read_tree": "(game, content)",
    "read_words": (
        "(source, *, name=None, language=None, fold=True, encoding=None, "
        "column=None, length=None, drop_names=False, progress=None)"
    ),
    "register_strategy": (
        "(name, score, *, explanation='A bucket score of your own.', "
        "origin='Registered by the user')"
    ),
    "review": ("(game, answer, guesses, *, width=None, workers=None, cache=True, progress=None)"),
    "simulate": (
        "(game, strategies=None, *, opener=None, secrets=None, width=None, "
        "seed=0, workers=None, cache=True, progress=None)"
    ),
    "suggest": (
        "(game, moves=(), *, strategy=None, top=10, opener=None, width=None, "
        "seed=0, exact=True, workers=None, cache=True, progress=None)"
    ),
    "table": "(results)",
    "write_tree": "(tree)",
}


def test_the_names():
    assert solverlib.__all__ == sorted([*ERRORS, *SIGNATURES])
    assert all(issubclass(getattr(solverlib, name), solverlib.GuesslabError) for name in ERRORS)
    assert issubclass(solverlib.InputError, ValueError)


@pytest.mark.parametrize("name", SIGNATURES)
def test_each_signature_and_docstring(name):
    public = getattr(solverlib, name)
    parameters = inspect.signature(public).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    assert str(bare) == SIGNATURES[name]
    assert public.__doc__
