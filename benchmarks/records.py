"""Long searches: proofs of the best opener, and lists in which every word is an answer."""

from collections.abc import Iterator
from functools import partial

from benchmarks.measuring import Inputs, Row, duration, expect, play, timed
from solverlib import Progress, load_game, rank_openers

_PROOFS = (
    ("spanish", "normal", "caris", 8612),
    ("wordle-original", "normal", "salet", 7920),
    ("wordle-original", "hard", "salet", 8122),
)
_SELBYS_TOTAL = 52_777


def run_proofs(inputs: Inputs) -> Iterator[Row]:
    """What `guesslab openers --strategy optimal --all --top 1 --no-cache` does."""
    for name, mode, opener, total in _PROOFS:
        game = load_game(name, mode=mode)
        prove = partial(rank_openers, game, strategy="optimal", leading=None, top=1, cache=False)
        seconds, (best,) = timed(prove, 1)
        expect(name, (best.opener, best.total), (opener, total))
        yield Row(
            f"Prove the best of {len(game.guesses):,} openers, `{name}`, {mode}", duration(seconds)
        )


class _StopsAt(Progress):
    """Cancels a search when its best tree has this total."""

    def __init__(self, total: int) -> None:
        super().__init__()
        self._wanted = f"best so far {total:,} "

    def report(self, fraction: float, note: str | None = None) -> None:
        super().report(fraction, note)
        if self._wanted in self.note:
            self.cancel()


def run_every_word(inputs: Inputs) -> Iterator[Row]:
    """The 12,947 words need `--reference`."""
    play(load_game(), "lookahead", 1, opener="tarse", width=1)
    if inputs.reference:
        game = load_game(inputs.reference / "words-12947.txt")
        seconds, found = play(game, "lookahead", 1, opener="lants")
        yield Row(
            "12,947 answers, `lookahead` from LANTS",
            f"{found.total:,}, {found.failures} lost, {duration(seconds)}",
        )
        seconds, found = play(game, "optimal", 1, opener="lants", progress=_StopsAt(_SELBYS_TOTAL))
        yield Row("`optimal`, until it has Selby's total", f"{found.total:,}, {duration(seconds)}")
    game = load_game("polish", common="all")
    seconds, found = play(game, "lookahead", 1, opener="marki")
    job = f"{len(game.answers):,} Polish answers, `lookahead` from MARKI"
    yield Row(job, f"{found.total:,}, {found.failures} lost, {duration(seconds)}")
