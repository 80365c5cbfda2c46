"""Twenty visitors who play one puzzle after another together, until the server is killed.

They speak Streamlit's protocol, and poll for standings and jobs as often as a browser does.
"""

import json
import random
import secrets
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import numpy as np
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection

from benchmarks.measuring import Inputs, Row, duration
from benchmarks.serving import Server, serving
from benchmarks.visiting import PATIENCE_SECONDS, visit
from solverlib import load_game, paths
from solverlib.features.play import rooms
from solverlib.features.play.rooms import Quota, Room
from solverlib.features.warm_up import warm_up

VISITORS = 20
_SECONDS_A_MOVE = (2, 6)
_SECONDS_A_PUZZLE = 25
_SETTLING_SECONDS = 10
_RULES = {"kind": "wordle", "words": "wordle", "length": 5}


@dataclass
class Player:
    """A browser: what it remembers, and what it has been shown."""

    browser: str = field(default_factory=lambda: secrets.token_hex(16))
    waits: list[float] = field(default_factory=list)
    errors: int = 0
    # For each puzzle, the guesses on its board.
    shown: dict[str, list[str]] = field(default_factory=dict)
    _ids: dict[str, str] = field(default_factory=dict)
    _board: str = ""
    _page: str = ""
    _polls: dict[str, tuple[float, float]] = field(default_factory=dict)

    def open(self, connection: ClientConnection, puzzle: Room) -> None:
        if "memory" not in self._ids:
            self._rerun(connection, puzzle)
        self._rerun(connection, puzzle)

    def guess(self, connection: ClientConnection, puzzle: Room, text: str, due: float) -> None:
        """Poll until the guess is due. Its wait counts from then, though a poll be in the way."""
        self.poll_until(connection, puzzle, due)
        sent = [{"id": secrets.token_hex(4), "text": text}]
        self.waits.append(self._rerun(connection, puzzle, self._board, guesses=sent) - due)
        self.errors += self.shown[puzzle.id][-1:] != [text]

    def poll_until(self, connection: ClientConnection, puzzle: Room, end: float) -> None:
        while self._polls and (fragment := min(self._polls, key=self._polls.__getitem__)):
            due, interval = self._polls[fragment]
            if max(due, time.monotonic()) >= end:
                break
            time.sleep(max(0, due - time.monotonic()))
            self._polls[fragment] = time.monotonic() + interval, interval
            self._rerun(connection, puzzle, fragment)
        time.sleep(max(0, end - time.monotonic()))

    def _rerun(
        self, connection: ClientConnection, puzzle: Room, fragment: str = "", **board: Any
    ) -> float:
        """Gives the time at which the board came."""
        request, report = BackMsg(), {"id": self.browser, "lasting": True, "texts": {}}
        run = request.rerun_script
        run.page_name, run.query_string = "play", f"v=1&puzzle={puzzle.id}"
        run.page_script_hash = self._page
        run.fragment_id, run.is_auto_rerun = fragment, bool(fragment) and not board
        for name, state in (("memory", {"report": report}), ("play", board)):
            if state and name in self._ids:
                run.widget_states.widgets.add(id=self._ids[name], json_value=json.dumps(state))
        connection.send(request.SerializeToString())
        came, polls = time.monotonic() + PATIENCE_SECONDS, dict(self._polls)
        while True:
            message = ForwardMsg.FromString(connection.recv(PATIENCE_SECONDS, decode=False))
            element, kind = message.delta.new_element, message.WhichOneof("type")
            name = element.bidi_component.component_name.removeprefix("guesslab_")
            self._ids[name] = element.bidi_component.id
            self.errors += element.HasField("exception") or element.HasField("alert")
            if name == "play":
                came, rows = time.monotonic(), json.loads(element.bidi_component.json)["words"]
                self._board = message.delta.fragment_id
                self.shown[puzzle.id] = [row["word"] for row in rows]
            elif kind == "navigation":
                self._page = message.navigation.page_script_hash
            elif kind == "new_session":
                polls = {}
            elif kind == "auto_rerun":
                interval = message.auto_rerun.interval
                polls[message.auto_rerun.fragment_id] = time.monotonic() + interval, interval
            elif kind == "script_finished":
                if message.script_finished == message.FINISHED_SUCCESSFULLY:
                    self._polls = polls
                if message.script_finished != message.FINISHED_EARLY_FOR_RERUN:
                    return came


def run(inputs: Inputs) -> Iterator[Row]:
    """For `--soak-seconds`, after one visitor has played a puzzle alone."""
    warm_up()
    answers = random.Random(0).sample(load_game().words.answers, 2 + inputs.soak_seconds // 20)
    first, *puzzles = [Room(rooms.new_id(), "puzzle", _RULES, "", answer=each) for each in answers]
    for puzzle in (first, *puzzles):
        rooms.add_room(puzzle, Quota(*[np.inf] * 4))
    alone, players, home = Player(), [Player() for _ in range(VISITORS)], str(paths.home())
    with serving(GUESSLAB_HOME=home) as server, ThreadPoolExecutor(VISITORS) as pool:
        with visit(server) as connection:
            # The server's first review loads the search, which is no part of a guess.
            (early := Player()).open(connection, first)
            early.guess(connection, first, first.answer, 0)
            while not rooms.entries_of(first.id)[0].rating and not early.errors:
                early.poll_until(connection, first, time.monotonic() + 1)
        time.sleep(_SETTLING_SECONDS)
        _play(server, alone, [first], VISITORS)
        games = [pool.submit(_play, server, each, puzzles, n) for n, each in enumerate(players)]
        before = sum(server.process.cpu_times()[:2])
        time.sleep(inputs.soak_seconds)
        cores = (sum(server.process.cpu_times()[:2]) - before) / inputs.soak_seconds
        server.process.kill()
        for game in games:
            game.result()

    waits = [wait for player in players for wait in player.waits]
    median, high = (duration(float(each)) for each in np.percentile(waits, [50, 95]))
    yield Row(
        f"A guess to its colours: {len(waits):,} guesses in {duration(inputs.soak_seconds)}",
        f"median {median}, p95 {high}, {sum(each.errors for each in players)} errors",
        f"one visitor alone: median {duration(float(np.median(alone.waits)))}",
    )
    won = [each for puzzle in puzzles for each in rooms.entries_of(puzzle.id) if each.won]
    rated = f"{sum(bool(each.rating) for each in won)} of {len(won)} finished games were rated"
    yield Row("The server's processor time", f"{cores:.0%} of one core", rated)
    with serving(GUESSLAB_HOME=home) as server:
        kept = [is_kept for each in players for is_kept in _kept_games(server, each, puzzles)]
    yield Row("Games with every guess that was shown, after a kill", f"{sum(kept)} of {len(kept)}")


def _play(server: Server, player: Player, puzzles: Sequence[Room], seed: int) -> None:
    """Two to four random guesses, which no review has seen, and then the answer."""
    words, draws = load_game().words.answers, random.Random(seed)
    with suppress(ConnectionClosed), visit(server) as connection:
        time.sleep(draws.uniform(0, _SECONDS_A_MOVE[1]))
        for puzzle, end in zip(
            puzzles, count(time.monotonic() + _SECONDS_A_PUZZLE, _SECONDS_A_PUZZLE), strict=False
        ):
            player.open(connection, puzzle)
            guesses = [
                each for each in draws.sample(words, draws.randint(2, 4)) if each != puzzle.answer
            ]
            for text in (*guesses, puzzle.answer):
                due = time.monotonic() + draws.uniform(*_SECONDS_A_MOVE)
                player.guess(connection, puzzle, text, due)
            player.poll_until(connection, puzzle, end)


def _kept_games(server: Server, player: Player, puzzles: Sequence[Room]) -> Iterator[bool]:
    """As a new visit of the same browser sees them."""
    again = Player(player.browser)
    with visit(server) as connection:
        for puzzle in puzzles:
            if before := player.shown.get(puzzle.id):
                again.open(connection, puzzle)
                yield again.shown[puzzle.id][: len(before)] == before
