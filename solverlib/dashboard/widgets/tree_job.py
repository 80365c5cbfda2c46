"""A strategy's tree as a job."""

from solverlib import simulate
from solverlib.dashboard.shell.jobs import run_job
from solverlib.dashboard.shell.limits import job_sizes
from solverlib.features.simulate.results import Result
from solverlib.games.game import Game
from solverlib.strategies import Strategy

JOB_SLOT = "tree"


def grow_tree(game: Game, strategy: Strategy, command: str) -> Result | None:
    """Every answer's game, or None while the job's progress or its fault is shown."""
    return run_job(
        ("tree", game.key, strategy),
        lambda progress: simulate(game, strategy, progress=progress)[0],
        "Growing the tree",
        slot=JOB_SLOT,
        sizes=job_sizes(game, searches=strategy.searches),
        command=command,
        is_unfinished=(lambda result: result.stopped) if strategy.searches else None,
    )
