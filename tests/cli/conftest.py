import json
import signal
import subprocess
import sys
from typing import NamedTuple

import pytest

from solverlib.cli import main
from tests.examples import ATCH, SEVEN, thinned


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out, parse_constant=pytest.fail)


@pytest.fixture
def folder(tmp_path, monkeypatch, home):
    """The working folder, with a few lists in it."""
    lists = {"atch": ATCH, "seven": SEVEN, "small": thinned(25).guesses}
    for name, words in lists.items():
        (tmp_path / f"{name}.txt").write_text("\n".join(words))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def guesslab(folder, capsys):
    """guesslab("suggest slate:bybbb") runs a command line in this process."""
    return lambda line: Outcome(main(line.split()), *capsys.readouterr())


@pytest.fixture
def start(folder):
    """start("-m solverlib.cli lists", ...) starts Python, which is ended with the test."""
    processes = []

    def start_python(line, *more, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
        # A test run in the background ignores Ctrl-C, and would hand that down.
        before = signal.signal(signal.SIGINT, signal.default_int_handler)
        processes.append(subprocess.Popen([sys.executable, *line.split(), *more], **options))
        signal.signal(signal.SIGINT, before)
        return processes[-1]

    yield start_python
    for process in processes:
        with process:
            process.kill()
