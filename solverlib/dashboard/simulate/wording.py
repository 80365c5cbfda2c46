"""A simulation's findings as plain sentences, in Markdown."""

from collections.abc import Sequence

from solverlib.analysis.results import Result
from solverlib.dashboard.static_board import capitals
from solverlib.dashboard.text import literal
from solverlib.games.game import Game
from solverlib.wording import plural


def costing(count: int, game: Game) -> str:
    """Such as `1 guess` or `6 misses`."""
    return plural(count, game.cost_name.removesuffix("es"), game.cost_name)


def game_of(result: Result) -> Game:
    return result.parts[0].game


def named(result: Result) -> str:
    return f"**{literal(result.label)}**"


def verdict(results: Sequence[Result], *, is_final: bool = True) -> str:
    """Who wins, and by how much."""
    best, *others = sorted(results, key=lambda result: (result.total, result.failures))
    cost_name, games = game_of(best).cost_name, plural(len(best.costs), "game")
    record = f"{best.mean:.3f} {cost_name} a game over {games}, with {_losses(best)}"
    leaders = [best, *(each for each in others if each.total == best.total)]
    behind = others[len(leaders) - 1 :]
    if len(leaders) > 1:
        sentences = [
            f"{' and '.join(map(named, leaders))} tie, at {best.mean:.3f} {cost_name} a game "
            f"over {games}."
        ]
    else:
        verb = ("wins:" if is_final else "leads so far:") if others else "takes"
        sentences = [f"{named(best)} {verb} {record}."]
    if behind:
        more = costing(behind[0].total - best.total, game_of(best))
        sentences.append(
            f"Next is {named(behind[0])}, {behind[0].mean - best.mean:.3f} a game behind "
            f"({more} in all), with {_losses(behind[0])}."
        )
    safest = min(results, key=lambda result: result.failures)
    if safest.failures < min(each.failures for each in [best, *behind[:1]]):
        sentences.append(f"{named(safest)} loses the fewest games: {safest.failures:,}.")
    if len(results) > 1 and best.weighted_mean is not None:
        ahead = min(results, key=lambda result: result.weighted_mean or 0)
        sentences.append(f"By weighted mean {named(ahead)} leads, at {ahead.weighted_mean:.3f}.")
    return " ".join(sentences)


def about_best(best: Result) -> str:
    """What the gaps are measured from, and how sure that is."""
    game = game_of(best)
    start = f" opens with {literal(capitals(game, best.opener))} and" if best.opener else ""
    figures = f"{costing(best.total, game)} in all, or {best.mean:.3f} a game"
    among = " among the answers" if game.kind == "nerdle" else ""
    if best.opener_proven:
        status = f"That is proven: no tree from any opener{among} does better."
    elif best.proven:
        status = "That is proven with that opener given; another opener might do better."
    else:
        status = f"It was found by {literal(best.label)}, and is not proven to be the best."
    if best.failures and game.kind != "hangman":
        status += f" No tree was found that wins every game within {costing(game.limit, game)}."
    return f"The best known tree{start} takes {figures}. {status}"


def about_stopped(result: Result) -> str:
    """How much a search that was stopped has left open."""
    total = costing(result.total, game_of(result))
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
        f"{named(first)} needs fewer {game_of(first).cost_name} on {plural(wins, 'answer')}, "
        f"and {named(second)} on {losses:,}. They tie on {len(first.costs) - wins - losses:,}."
    )


def _losses(result: Result) -> str:
    return f"{result.failures:,} lost" if result.failures else "none lost"
