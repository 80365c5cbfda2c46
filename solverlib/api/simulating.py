"""Playing every answer."""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace

from solverlib.analysis.results import Contender, Games, Result, distinct_labels
from solverlib.analysis.secrets import play_secrets
from solverlib.api import shipped, stored
from solverlib.api.loading import ListSource, entries_of, load_beside
from solverlib.errors import CancelledError, InputError
from solverlib.games.game import Game
from solverlib.games.position import Position
from solverlib.games.tree import Tree
from solverlib.progress import Progress
from solverlib.strategies import Effort, Plan, Strategy, default_strategy, find_strategy
from solverlib.strategies.custom import tree_strategy
from solverlib.words import Lexicon, Reading, WordList
from solverlib.words.lexicon import no_words_of_length
from solverlib.words.tiles import count_tiles

Entrant = str | Tree | Contender


def make_effort(
    width: int | None, seed: int, workers: int | None, progress: Progress | None
) -> Effort:
    """The effort of a call, which is watched if its caller holds the progress."""
    return Effort(
        width, seed, workers=workers, progress=progress or Progress(), is_watched=bool(progress)
    )


def resolve_strategy(game: Game, strategy: str | Tree | None) -> Strategy:
    """A registered strategy, the default, or a tree standing in as one."""
    return tree_strategy(strategy) if isinstance(strategy, Tree) else find_strategy(game, strategy)


def opener_row(game: Game, opener: str | None) -> int | None:
    """Raises InputError if the opener is not one of the game's guesses."""
    if opener is None:
        return None
    row = game.guess_index(game.parse_guess(opener))
    if row is None:
        raise InputError(f"The opener {opener!r} is not among the guesses of {game.words.name}.")
    return row


def games_of(game: Game | Sequence[Game]) -> list[Game]:
    """One game, or one for each length."""
    games = [game] if isinstance(game, Game) else list(game)
    if not all(isinstance(each, Game) for each in games):
        raise InputError("Give a game, as `load_game` makes it.")
    kinds, lengths = {each.kind for each in games}, {each.words.length for each in games}
    if len(kinds) != 1 or len(lengths) < len(games):
        raise InputError("Give one game, or games of one kind for several lengths.")
    return games


def simulate(
    game: Game | Sequence[Game],
    strategies: Entrant | Iterable[Entrant] | None = None,
    *,
    opener: str | None = None,
    secrets: ListSource | None = None,
    width: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    cache: bool = True,
    progress: Progress | None = None,
) -> list[Result]:
    """Play every answer, or each of the `secrets`, with each strategy, tree or contender.

    The result is the same on any number of workers. Without `cache`, shipped and stored results
    are ignored. If `progress` is cancelled, the list ends with a search's best so far; with
    nothing to give, CancelledError is raised. NoSolutionError means that `optimal` has no tree.
    """
    games = games_of(game)
    contenders = _contenders(games[0], strategies, opener)
    players = [resolve_strategy(games[0], each.strategy) for each in contenders]
    labels = distinct_labels([_label(games[0], each) for each in contenders])
    openers = [_openers_by_length(games, each.opener) for each in contenders]
    hidden = None if secrets is None else _read_secrets(games, secrets)
    effort = make_effort(width, seed, workers, progress)

    results: list[Result] = []
    for turn, (label, player, firsts) in enumerate(zip(labels, players, openers, strict=True)):
        stage = effort.stage(turn / len(players), (turn + 1) / len(players), label)
        stage.progress.report(0)
        results.append(_play(games, label, player, firsts, hidden, cache, stage))
        if results[-1].stopped:
            break
    return results


def plan_of(
    game: Game, strategy: Strategy, opener: int | None, cache: bool, effort: Effort
) -> tuple[Plan, float]:
    """A strategy's tree, shipped, stored or made now, and the seconds that making it took."""
    if cache and (known := shipped.tree_for(game, strategy, opener, effort)):
        is_free = known.plan.opener_proven and opener is None
        return replace(known.plan, opener_proven=is_free), known.seconds
    if cache and (found := stored.find_plan(game, strategy, opener, effort)):
        return found
    start = Position.of(game)
    _load_kernels(start, strategy, effort)
    began = time.perf_counter()
    plan = strategy.plan(start, opener, effort)
    seconds = time.perf_counter() - began
    if not plan.stopped:
        stored.save_plan(strategy, opener, effort, plan, seconds)
    return plan, seconds


def _load_kernels(start: Position, strategy: Strategy, effort: Effort) -> None:
    """Play a tiny game first, so that a run's time is not that of compiling."""
    if strategy.is_built_in:
        tiny = start.among(start.candidates[:2].copy())
        quiet = effort.within_task()
        if len(tiny.candidates) == 2 and tiny.left > 2:
            strategy.plan(tiny, None, quiet)


def _play(
    games: Sequence[Game],
    label: str,
    player: Strategy,
    openers: Sequence[int | None],
    secrets: Sequence[Sequence[str]] | None,
    cache: bool,
    effort: Effort,
) -> Result:
    plans: list[Plan] = []
    parts: list[Games] = []
    seconds = 0.0
    for place, (game, opener) in enumerate(zip(games, openers, strict=True)):
        stage = effort.stage(place / len(games), (place + 1) / len(games))
        plan, taken = plan_of(game, player, opener, cache, stage)
        if plan.stopped and (len(games) > 1 or secrets):
            raise CancelledError("Stopped before it finished.")
        began = time.perf_counter()
        plans.append(plan)
        if secrets is None:
            parts.append(plan.tree)
        elif secrets[place]:
            parts.append(play_secrets(plan.tree, player, secrets[place], stage))
        seconds += taken + time.perf_counter() - began
    return Result(
        label=label,
        strategy=player.name,
        parts=tuple(parts),
        seconds=seconds,
        proven=secrets is None and all(plan.proven for plan in plans),
        opener_proven=secrets is None and all(plan.opener_proven for plan in plans),
        stopped=plans[0].stopped,
        lower_bound=plans[0].lower_bound,
    )


def _contenders(
    game: Game, entrants: Entrant | Iterable[Entrant] | None, opener: str | None
) -> list[Contender]:
    if entrants is None or isinstance(entrants, str | Tree | Contender):
        entrants = [default_strategy(game) if entrants is None else entrants]
    contenders = [each if isinstance(each, Contender) else Contender(each) for each in entrants]
    if not contenders:
        raise InputError("Choose at least one strategy.")
    return [
        each if each.opener or isinstance(each.strategy, Tree) else each._replace(opener=opener)
        for each in contenders
    ]


def _label(game: Game, contender: Contender) -> str:
    name = contender.strategy if isinstance(contender.strategy, str) else "tree"
    opener = contender.opener and game.spell(game.parse_guess(contender.opener))
    return contender.label or (f"{name} from {opener}" if opener else name)


def _openers_by_length(games: Sequence[Game], opener: str | None) -> list[int | None]:
    if opener is None or len(games) == 1:
        return [opener_row(game, opener) for game in games]
    # At a length where no word has the letter, the strategy opens as it likes.
    return [game.guess_index(game.parse_guess(opener)) for game in games]


def _read_secrets(games: Sequence[Game], source: ListSource) -> list[Sequence[str]]:
    """The secrets of each game's length."""
    if games[0].kind == "nerdle":
        if isinstance(source, Reading | Lexicon):
            raise InputError("Nerdle's secrets are equations, not a word list.")
        return [WordList.of(map(games[0].parse_answer, entries_of(source))).answers]
    language, lengths = games[0].words.language, [game.words.length for game in games]
    lexicon = load_beside(source, language)
    secrets: list[Sequence[str]] = []
    for length in lengths:
        spellings = lexicon.word_list(length).answers if length in lexicon.counts else ()
        # A ligature that the game's rules split would make the word longer.
        words = map(language.fold, spellings)
        secrets.append([word for word in words if count_tiles(word) == length])
    if not any(secrets):
        others = {n: count for n, count in lexicon.counts.items() if n not in lengths}
        raise no_words_of_length(lexicon.name, lengths[0], others)
    return secrets
