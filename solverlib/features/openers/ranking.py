"""Ranking openers by whole games, on local threads or on a Dask cluster."""

import time
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from importlib import import_module

from solverlib.engine.workers import worker_count
from solverlib.errors import CancelledError, InputError, NoSolutionError
from solverlib.features.openers.playing import Opener, most_promising, play_openers, ranked_openers
from solverlib.games.game import Game
from solverlib.games.position import Position
from solverlib.progress import Progress
from solverlib.store import results, shipped
from solverlib.strategies import RunContext, Strategy, find_strategy
from solverlib.strategies.registry import is_built_in

LEADING = 100
_SAVE_EVERY_SECONDS = 1.0
_CONNECT_SECONDS = 10


def rank_openers(
    game: Game,
    words: Iterable[str] | None = None,
    *,
    strategy: str | Strategy | None = None,
    top: int | None = None,
    leading: int | None = LEADING,
    width: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    scheduler: str | None = None,
    cache: bool = True,
    progress: Progress | None = None,
) -> list[Opener]:
    """The `top` best of these words, or of the `leading` openers by bits, or with None of all.

    Each is rated by playing every answer, with the strategy playing on. Work is saved as it goes,
    and with `cache` a second call goes on from there. If `progress` is cancelled, those that were
    finished are ranked. `optimal` leaves out openers that can't keep the limit.
    """
    if game.guesses_letters:
        raise InputError("Openers are ranked for Wordle and Nerdle, but not for Hangman.")
    if min(top or 1, leading or 1) < 1 or 0 in (top, leading):
        raise InputError("The number of openers must be 1 or more.")
    player = find_strategy(game, strategy).with_defaults(width, seed)
    if player.opener is not None:
        raise InputError("The openers are what is ranked, so the strategy can't have its own.")
    run = RunContext(workers, cache, progress or Progress())
    table = "optimal" if shipped.stands_in_for(player) else player.spec
    known = shipped.opener_outcomes(game, table) if cache and is_built_in(player) else {}
    if words is not None:
        words = words.split() if isinstance(words, str) else words
        openers = list(dict.fromkeys(map(game.opener_row, words)))
    elif leading is not None and table == "optimal" and leading <= len(known):
        openers = list(known)[:leading]
    elif leading is None and len(known) == len(Position.of(game).options):
        openers = list(known)
    else:
        openers = most_promising(game, run.stage(0, 0))[: leading and max(leading, top or 0)]
    saved = results.find_outcomes(game, player)
    outcomes = {**saved, **known} if cache else {}
    last_save = time.monotonic()

    def save(is_last: bool = False) -> None:
        nonlocal last_save
        if is_last or time.monotonic() - last_save > _SAVE_EVERY_SECONDS:
            own = {row: outcome for row, outcome in outcomes.items() if row not in known}
            if own.items() - saved.items():
                saved.update(own)
                results.save_outcomes(game, player, saved)
            last_save = time.monotonic()

    is_stopped = False
    try:
        with _executor(scheduler, workers) as (executor, slots):
            count = top or len(openers)
            play_openers(game, player, openers, count, outcomes, executor, slots, run, save)
    except CancelledError:
        is_stopped = True
    finally:
        save(is_last=True)
    exact = set(openers if player.name == "optimal" else known if table == "optimal" else ())
    ranked = ranked_openers(game, outcomes, openers, exact)[:top]
    if not ranked and is_stopped:
        raise CancelledError("Stopped before any opener was finished.")
    if not ranked and openers:
        limit = game.cost_noun.count(game.limit)
        raise NoSolutionError(f"None of these openers wins every game within {limit}.")
    return ranked


@contextmanager
def _executor(scheduler: str | None, workers: int | None) -> Iterator[tuple[Executor, int]]:
    """Where batches run, and how many to have under way."""
    if scheduler is None:
        with ThreadPoolExecutor(worker_count(workers), thread_name_prefix="guesslab") as pool:
            yield pool, worker_count(workers) + 1
        return
    try:
        dask = import_module("distributed")
    except ImportError:
        raise InputError(
            "A cluster needs Dask: install Guesslab with its extra, [cluster]."
        ) from None
    try:
        client = dask.Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {scheduler!r}: {error}") from None
    with client:
        yield client.get_executor(pure=False), 2 * max(2, sum(client.nthreads().values()))
