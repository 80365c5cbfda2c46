"""Reaching Guesslab as its users do, and comparing what it gives with what the release gave.

The tests of this folder use only the public surface, and nothing from the other test folders, so
that they hold whatever is moved. When one fails, mend the product and leave the fixtures alone.
"""

import io
import json
import math
import shlex
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import solverlib
from solverlib.cli import main

ROOT = Path(solverlib.__file__).parents[1]
FIXTURES = Path(__file__).resolve().parent / "fixtures"

# Only their presence is promised: a time varies, and a sentence may be reworded.
_FREE_KEYS = {"seconds", "warnings", "description"}


def recorded(name):
    return json.loads((FIXTURES / f"{name}.json").read_text("utf-8"))


def assert_kept(released, now, where="result"):
    """Every released key keeps its value. Keys may be added, and a null may be left out."""
    if isinstance(released, dict):
        assert isinstance(now, dict), where
        for key, value in released.items():
            if key in _FREE_KEYS and value is not None:
                assert isinstance(now.get(key), type(value)), f"{where}.{key}"
                assert now[key] or not value or key == "seconds", f"{where}.{key}"
            else:
                assert_kept(value, now.get(key), f"{where}.{key}")
        if where.endswith(".distribution"):
            assert now == released, where
    elif isinstance(released, list):
        assert isinstance(now, list) and len(now) == len(released), f"{where}: {now!r}"
        for place, pair in enumerate(zip(released, now, strict=True)):
            assert_kept(*pair, f"{where}[{place}]")
    else:
        if isinstance(released, float):
            is_same = isinstance(now, int | float) and math.isclose(released, now, abs_tol=1e-6)
        else:
            is_same = now == released and type(now) is type(released)
        assert is_same, f"{where} was {released!r}, and is {now!r}"


def run(line):
    """A command's exit status, stdout and stderr. `@name` stands for a fixture's path."""
    words = [str(FIXTURES / w[1:]) if w.startswith("@") else w for w in shlex.split(line)]
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        status = main(words)
    return status, out.getvalue(), err.getvalue()


def python(*arguments, stdin=""):
    """Run a fresh interpreter on the same checkout."""
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=ROOT, input=stdin, capture_output=True, encoding="utf-8", timeout=600
    )
