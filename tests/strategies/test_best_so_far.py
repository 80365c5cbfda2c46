import pytest

from solverlib import Progress, load_game, read_tree, simulate, write_tree
from tests.examples import thinned


class StopsAtTheFirstBound(Progress):
    def report(self, fraction, note=None):
        super().report(fraction, note)
        if "lower bound" in self.note:
            self.cancel()


@pytest.mark.parametrize("opener", [None, "aback"])
def test_a_stopped_search_keeps_its_best_and_stores_nothing(home, opener):
    game, progress = thinned(8, 40), StopsAtTheFirstBound()
    (stopped,) = simulate(game, ["optimal", "entropy"], opener=opener, progress=progress)
    assert (stopped.stopped, stopped.proven) == (True, False)
    assert f"best so far {stopped.total:,}" in progress.note
    assert read_tree(game, write_tree(stopped.tree)).total == stopped.total
    (finished,) = simulate(game, "optimal", opener=opener)
    assert (finished.stopped, finished.proven) == (False, True)
    assert stopped.lower_bound <= finished.total <= stopped.total


def test_a_stopped_hangman_search_keeps_its_best(home):
    game = load_game("english", kind="hangman", length=6, common=300)
    (stopped,) = simulate(game, "optimal", progress=StopsAtTheFirstBound())
    assert (stopped.stopped, stopped.proven, len(stopped.answers)) == (True, False, 300)
    assert stopped.lower_bound <= stopped.total <= simulate(game)[0].total
