"""A strategy's tree as a job."""

from solverlib import api
from solverlib.analysis.results import Result
from solverlib.dashboard import limits
from solverlib.dashboard.jobs import run_job
from solverlib.dashboard.strategy_picker import StrategyChoice
from solverlib.games.game import Game
from solverlib.progress import Progress

JOB_SLOT = "tree"


def job_sizes(game: Game, strategy: StrategyChoice) -> dict[limits.Limit, float]:
    """What playing every answer counts against the server's limits."""
    sizes: dict[limits.Limit, float] = {limits.MAX_PAIRS: len(game.answers) * len(game.guesses)}
    if api.strategies_for(game)[strategy.name].searches:
        sizes[limits.MAX_SEARCH_ANSWERS] = len(game.answers)
    return sizes


def grow_tree(
    game: Game, strategy: StrategyChoice, opener: str | None, command: str
) -> Result | None:
    """Every answer's game, or None while the job's progress or its fault is shown."""

    def play(progress: Progress) -> Result:
        name, width, seed = strategy.name, strategy.width, strategy.seed
        (result,) = api.simulate(
            game, name, opener=opener, width=width, seed=seed, progress=progress
        )
        return result

    return run_job(
        ("tree", game.key, strategy, opener),
        play,
        "Growing the tree",
        slot=JOB_SLOT,
        sizes=job_sizes(game, strategy),
        command=command,
    )
