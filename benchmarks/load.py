"""Twenty visitors at once, beside two simulations and a stream of uploads, all on 127.0.0.1.

The visitors speak Streamlit's protocol without a browser, since twenty browsers would take the
server's cores. The uploads go through a real one.
"""

import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from playwright.sync_api import Page

from benchmarks.measuring import Inputs, Row, duration
from benchmarks.serving import Server, browser_page, serving
from benchmarks.visiting import PATIENCE_SECONDS, Rerun, rerun, visit
from solverlib import load_game
from solverlib.features.warm_up import warm_up

VISITORS = 20
_SECONDS_A_MOVE = (2, 6)
_SECONDS_AN_UPLOAD = 10
_SETTLING_SECONDS = 10


def run(inputs: Inputs) -> Iterator[Row]:
    """For `--soak-seconds`."""
    warm_up()
    with serving() as server, ThreadPoolExecutor(VISITORS + 2) as pool, browser_page() as page:
        with visit(server) as first:
            rerun(first, "", {})
        time.sleep(_SETTLING_SECONDS)
        end = time.monotonic() + inputs.soak_seconds
        simulations = [pool.submit(_simulate, server, seed, end) for seed in range(2)]
        visitors = [pool.submit(_play, server, seed, end) for seed in range(VISITORS)]
        memory = _upload_and_watch(page, server, end)
        moves = [move for visitor in visitors for move in visitor.result()]
        polls = [poll for simulation in simulations for poll in simulation.result()]

    times = [move.to_suggestions or PATIENCE_SECONDS for move in moves]
    median, high = (duration(float(each)) for each in np.percentile(times, [50, 95]))
    errors = sum(each.errors for each in moves + polls) + sum(not m.to_suggestions for m in moves)
    busy = sum(poll.has_job for poll in polls) / len(polls)
    yield Row(
        f"Move to suggestions: {len(moves):,} moves in {duration(inputs.soak_seconds)}",
        f"median {median}, p95 {high}, {errors} errors",
        f"the two simulations were under way at {busy:.0%} of their polls",
    )
    parts = np.array_split(memory, max(1, inputs.soak_seconds // 120))
    peaks = ", ".join(f"{part.max():.0f}" for part in parts)
    yield Row("Server memory, at most, in each two minutes", f"{peaks} MB")


def _play(server: Server, seed: int, end: float) -> list[Rerun]:
    """Games of random guesses, so that hardly any position is one that the server has seen."""
    game, draws = load_game(), random.Random(seed)
    reruns: list[Rerun] = []
    with visit(server) as connection:
        time.sleep(draws.uniform(0, _SECONDS_A_MOVE[1]))
        rerun(connection, "", {})
        while time.monotonic() < end:
            answer, *guesses = draws.sample(game.words.answers, 4)
            moves = [f"{guess}:{game.feedback(guess, answer)}" for guess in guesses]
            for count in range(1, len(moves) + 1):
                time.sleep(draws.uniform(*_SECONDS_A_MOVE))
                if time.monotonic() < end:
                    reruns.append(rerun(connection, "", {"moves": ",".join(moves[:count])}))
    return reruns


def _simulate(server: Server, seed: int, end: float) -> list[Rerun]:
    """Keep a long simulation going, and start another when it is done."""
    game, draws = load_game("polish", common="all"), random.Random(seed)
    polls: list[Rerun] = []
    with visit(server) as connection:
        while time.monotonic() < end:
            if not polls or not polls[-1].has_job:
                openers = draws.sample(game.words.answers, 8)
                contenders = ",".join(f"entropy:{opener}" for opener in openers)
            parts = {"list": "polish", "common": "all", "exact": "1", "contenders": contenders}
            polls.append(rerun(connection, "simulate", parts))
            time.sleep(2 * polls[-1].has_job)
    return polls


def _upload_and_watch(page: Page, server: Server, end: float) -> list[float]:
    """Upload a new list of 5,000 words now and then. Returns the server's memory over time."""
    words, draws = load_game().words.guesses, random.Random(0)
    memory = []
    page.goto(f"http://{server.address}/")
    while time.monotonic() < end:
        page.locator("[class*=st-key-game-picker]").get_by_role("button").first.click()
        page.locator(".st-key-upload-list").get_by_role("button").click()
        content = "\n".join(draws.sample(words, 5000)).encode()
        page.get_by_test_id("stDialog").locator("input[type=file]").set_input_files(
            {"name": "list.txt", "mimeType": "text/plain", "buffer": content}
        )
        page.get_by_role("button", name="Use this list").click()
        for _ in range(_SECONDS_AN_UPLOAD):
            page.wait_for_timeout(1000)
            memory.append(server.megabytes)
    return memory
