"""On a cluster inside this process, which listens on 127.0.0.1 only."""

import pytest

from solverlib import InputError, rank_openers, rank_pairs, sweep
from solverlib.features import cluster
from solverlib.store.results import find_outcomes
from solverlib.strategies import find_strategy
from tests.examples import thinned

distributed = pytest.importorskip("distributed")
GAME = thinned(50)
LOCAL = {
    "host": "127.0.0.1",
    "dashboard_address": "127.0.0.1:0",
    "processes": False,
    "protocol": "tcp",
}


def local_cluster(workers):
    return distributed.LocalCluster(
        n_workers=workers, threads_per_worker=1, worker_dashboard_address="127.0.0.1:0", **LOCAL
    )


def test_sweeps_and_pairs_give_the_local_results():
    with local_cluster(1) as running:
        remote = {"scheduler": running.scheduler_address, "cache": False}
        swept, pairs = (
            sweep(GAME, "random", "seed", range(5), **remote),
            rank_pairs(GAME, leading=3, **remote),
        )
    assert [r.total for r in swept] == [r.total for r in sweep(GAME, "random", "seed", range(5))]
    assert pairs == rank_pairs(GAME, leading=3)


def test_no_workers_is_an_error_that_says_how_to_start_one(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 1)
    with local_cluster(0) as running, pytest.raises(InputError, match=r"no workers.*dask worker"):
        rank_openers(GAME, scheduler=running.scheduler_address)


def test_a_lost_scheduler_is_named():
    with local_cluster(1) as running, pytest.raises(InputError, match="was lost"):
        remote = {"scheduler": running.scheduler_address, "on_results": lambda _: running.close()}
        sweep(GAME, "random", "seed", range(200), **remote)


def test_nothing_is_stored_from_a_worker_of_another_version(monkeypatch, home):
    def version():
        try:
            return distributed.get_worker().address
        except ValueError:
            return "the client's"

    monkeypatch.setattr(cluster, "code_version", version)
    with local_cluster(1) as running, pytest.raises(InputError, match="another version"):
        rank_openers(GAME, scheduler=running.scheduler_address)
    assert not find_outcomes(GAME, find_strategy(GAME))
