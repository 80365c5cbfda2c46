"""What only a process of its own can show: imports, pipes, a terminal and signals."""

import json
import os
import signal
import time

import psutil
import pytest

from solverlib import load_game, rank_openers
from solverlib.cli.output import STOPPED
from solverlib.cli.watching import COMPILING
from solverlib.store import results as stored
from solverlib.strategies import find_strategy

pty = pytest.importorskip("pty", reason="These tests need a POSIX system.")

GUESSLAB = "-m solverlib.cli"
PATIENCE_SECONDS = 240


def wait_for(condition, *processes):
    """What the condition gives once it holds. The processes must live until then."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline
        assert [process.communicate() for process in processes if process.poll() is not None] == []
        time.sleep(0.02)
    return found


def finish(process):
    out, err = process.communicate(timeout=PATIENCE_SECONDS)
    return process.returncode, out, err


def interrupt_on(text, start, line, **options):
    """Press Ctrl-C once the terminal shows the text. Gives the status, stdout and the screen."""
    terminal, stderr = pty.openpty()
    os.set_blocking(terminal, False)
    process = start(f"{GUESSLAB} {line}", stderr=stderr, **options)
    shown = bytearray()
    with os.fdopen(terminal, "rb", buffering=0) as screen, os.fdopen(stderr, "wb"):
        wait_for(lambda: shown.extend(screen.read() or b"") or text.encode() in shown, process)
        process.send_signal(signal.SIGINT)
        return *finish(process)[:2], (shown + (screen.read() or b"")).decode()


@pytest.mark.parametrize(
    ("line", "unwanted"),
    [("--help", {"numpy"}), ("suggest slate:bybbb", {"pandas", "altair", "streamlit", "dask"})],
)
def test_quick_commands_import_nothing_heavy(start, line, unwanted):
    status, _, err = finish(start(f"-X importtime {GUESSLAB} {line}"))
    imported = {row.split("|")[-1].strip() for row in err.splitlines()}
    assert (status, "argparse" in imported, imported & unwanted) == (0, True, set())


def test_a_closed_pipe(start):
    process = start(f"{GUESSLAB} words webster --length all")
    assert process.stdout.readline() == "aa\n"
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == ("", 0)


def test_redirected_output_is_utf8(start, folder):
    (folder / "pl.txt").write_text("masło\n", encoding="utf-8")
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    plain, as_json = (
        start(f"{GUESSLAB} words pl.txt {m}", env=environment) for m in ("", "--json")
    )
    assert finish(plain)[:2] == (0, "masło\n")
    assert json.loads(finish(as_json)[1]) == {"words": ["masło"]}


def test_ctrl_c_prints_a_searchs_best_so_far(start):
    line = "simulate --strategy optimal --opener fuzzy --no-cache --workers 1 --json"
    status, out, screen = interrupt_on("lower bound", start, line)
    (result,) = json.loads(out)["results"]
    assert (status, result["stopped"], result["proven"]) == (130, True, False)
    assert 2 * 2309 < result["lower_bound"] < result["total"] < 4.2 * 2309
    assert "Stopped. This is the best so far." in screen


def test_ctrl_c_prints_the_openers_so_far(start):
    line = "openers --all --no-cache --workers 1 --json"
    status, out, _ = interrupt_on("best so far", start, line)
    totals = [each["total"] for each in json.loads(out)["openers"]]
    assert (status, 0 < len(totals) < 14855, totals) == (130, True, sorted(totals))


def test_compiling_is_announced_and_can_be_stopped(start, folder):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(folder / "kernels")}
    status, out, screen = interrupt_on(COMPILING, start, "simulate", env=environment)
    assert (status, out, "Traceback" in screen) == (130, "", False)


def test_openers_go_on_after_a_kill(start, guesslab, monkeypatch):
    game = load_game()
    key = game, find_strategy(game, "minimax")
    process = start(f"{GUESSLAB} openers --all --strategy minimax --no-cache --workers 1")
    wait_for(lambda: stored.find_outcomes(*key), process)
    process.kill()
    assert process.wait() == -signal.SIGKILL
    saved = stored.find_outcomes(*key)

    words = game.words_at([*list(saved)[:2], game.guess_index("fuzzy")])
    played = []
    grow = type(key[1]).grow
    monkeypatch.setattr(type(key[1]), "grow", lambda *call: played.append(call[2]) or grow(*call))
    resumed = guesslab(f"openers {' '.join(words)} --strategy minimax --json").json["openers"]
    assert game.words_at(played) == ["fuzzy"]
    afresh = rank_openers(game, words, strategy="minimax", cache=False)
    assert [each["total"] for each in resumed] == [each.total for each in afresh]


def test_a_cluster_that_loses_a_worker_gives_the_local_result(start, guesslab, folder):
    distributed = pytest.importorskip("distributed")
    line = "openers --list small.txt --all --strategy optimal --top 5 --no-cache --json"
    local = guesslab(line).json

    # Dask opens its status port on every interface unless told otherwise, dashboard or not.
    bound = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0"
    with (folder / "dask.log").open("w") as log:
        quiet = {"stdout": log, "stderr": log}
        scheduler = start(f"-m dask scheduler {bound} --port 0 --scheduler-file s.json", **quiet)
        worker = f"-m dask worker {bound} --scheduler-file s.json --no-nanny --nthreads 1"
        victim, survivor = start(worker, **quiet), start(worker, **quiet)
    cluster = scheduler, victim, survivor
    with distributed.Client(scheduler_file=folder / "s.json", timeout=PATIENCE_SECONDS) as client:
        client.wait_for_workers(2, timeout=PATIENCE_SECONDS)
        sockets = [each for p in cluster for each in psutil.Process(p.pid).net_connections()]
        assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
        (address,) = (at for at, pid in client.run(os.getpid).items() if pid == victim.pid)

        # Frozen first, so that it is sure to die with work in its hands.
        victim.send_signal(signal.SIGSTOP)
        command = start(f"{GUESSLAB} {line} --scheduler {client.scheduler.address}")
        wait_for(lambda: client.processing()[address], command, *cluster)
        victim.kill()
        status, out, err = finish(command)
    assert (status, "Traceback" in err) == (0, False), err
    assert json.loads(out) == local


def test_ctrl_c_while_a_library_loads(start, folder):
    (folder / "numpy.py").write_text(
        "import signal\n"
        "try:\n"
        "    signal.raise_signal(signal.SIGINT)\n"
        "except KeyboardInterrupt:\n"
        "    raise ImportError('a bad install')\n"
    )
    process = start("-m solverlib.cli lists")
    assert (process.wait(30), process.stderr.read()) == (130, f"guesslab: {STOPPED}\n")
