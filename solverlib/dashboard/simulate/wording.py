"""A simulation's findings as plain sentences, in Markdown."""

from collections.abc import Sequence

from solverlib.dashboard.shell.text import literal
from solverlib.dashboard.widgets.static_board import capitals
from solverlib.features.simulate.results import Result
from solverlib.games.figures import better_first
from solverlib.wording import plural


def named(result: Result) -> str:
    return f"**{literal(result.label)}**"


def verdict(results: Sequence[Result], *, is_final: bool = True) -> str:
    """Who wins, and by how much."""
    best, *others = sorted(results, key=better_first)
    costs, games = best.game.cost_noun, plural(len(best.costs), "game")
    record = f"{best.mean:.3f} {costs.many} a game over {games}, with {_losses(best)}"
    leaders = [best, *(each for each in others if better_first(each) == better_first(best))]
    behind = others[len(leaders) - 1 :]
    if len(leaders) > 1:
        sentences = [
            f"{' and '.join(map(named, leaders))} tie, at {best.mean:.3f} {costs.many} a game "
            f"over {games}."
        ]
    else:
        verb = ("wins:" if is_final else "leads so far:") if others else "takes"
        sentences = [f"{named(best)} {verb} {record}."]
    if behind:
        rival, more = behind[0], behind[0].total - best.total
        gap = f"{rival.mean - best.mean:.3f} a game behind ({costs.count(more)} in all),"
        gap = gap if more > 0 else f"which takes {rival.mean:.3f} a game, but"
        sentences.append(f"Next is {named(rival)}, {gap} with {_losses(rival)}.")
    if len(results) > 1 and best.weighted_mean is not None:
        ahead = min(results, key=lambda result: result.weighted_mean or 0)
        sentences.append(f"By weighted mean {named(ahead)} leads, at {ahead.weighted_mean:.3f}.")
    return " ".join(sentences)


def about_best(best: Result) -> str:
    """What the gaps are measured from, and how sure that is."""
    game = best.game
    start = f" opens with {literal(capitals(game, best.opener))} and" if best.opener else ""
    figures = f"{game.cost_noun.count(best.total)} in all, or {best.mean:.3f} a game"
    among = " among the answers" if game.default_list is None else ""
    if best.opener_proven:
        status = f"That is proven: no tree from any opener{among} does better."
    elif best.proven:
        status = "That is proven with that opener given; another opener might do better."
    else:
        status = f"It was found by {literal(best.label)}, and is not proven to be the best."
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


def duel_summary(first: Result, second: Result) -> str:
    """On how many answers each does better."""
    wins, losses = int((first.costs < second.costs).sum()), int((first.costs > second.costs).sum())
    return (
        f"{named(first)} needs fewer {first.game.cost_noun.many} on {plural(wins, 'answer')}, "
        f"and {named(second)} on {losses:,}. They tie on {len(first.costs) - wins - losses:,}."
    )


def _losses(result: Result) -> str:
    return f"{result.failures:,} lost" if result.failures else "none lost"
