"""A simulation's findings as plain sentences, in Markdown."""

from collections.abc import Sequence

from solverlib.dashboard.shell.text import literal
from solverlib.dashboard.simulate.options import Options
from solverlib.dashboard.widgets.static_board import capitals
from solverlib.features.simulate.results import Result


def named(result: Result) -> str:
    return f"**{literal(result.label)}**"


def mean_of(result: Result) -> str:
    """With half its 95% interval, where the games are a sample."""
    margin = f"\u00a0±\u00a0{result.interval[1] - result.mean:.3f}" if result.interval else ""
    return f"{result.mean:.3f}{margin}"


def about_sample(results: Sequence[Result], options: Options) -> str:
    return (
        f"**This is a sample:** every contender plays the same {options.games:,} games, drawn with "
        f"seed {options.seed}. Change either under More."
        + " Random's figures hold only for the guesses that this seed gives it."
        * any(each.strategy == "random" for each in results)
    )


def played_noun(result: Result) -> str:
    """What a result has one game for."""
    return "game" if result.interval else "answer"


def about_best(best: Result) -> str:
    """What the gaps are measured from, and how sure that is."""
    game = best.game
    start = f" opens with {literal(capitals(game, best.opener))} and" if best.opener else ""
    figures = f"{game.cost_noun.count(best.total)} in all, or {best.mean:.3f} a game"
    among = " among the answers" if game.default_list is None else ""
    if best.opener_proven:
        status = f"That is proven: no tree from any opener{among} does better."
    elif best.proven:
        status = "That is proven with that opening given; another might do better."
    else:
        status = f"It was found by {literal(best.label)}, and is not proven to be the best."
    if best.lower_bound and not best.proven:
        status += f" No tree takes fewer than {best.lower_bound:,}."
    if best.failures and not game.guesses_letters:
        status += (
            f" No tree was found that wins every game within {game.cost_noun.count(game.limit)}."
        )
    return f"The best known tree{start} takes {figures}. {status}"


def about_stopped(result: Result) -> str:
    """How much a search that was stopped has left open."""
    total = result.game.cost_noun.count(result.total)
    bound = f" Its lower bound is {result.lower_bound:,}." if result.lower_bound else ""
    return f"{named(result)} was stopped. Its best so far is {total} in all.{bound}"


def proof_of(result: Result) -> str:
    """For a table's cell."""
    if result.stopped:
        return "no: stopped"
    return "any opener" if result.opener_proven else "given opener" if result.proven else ""
