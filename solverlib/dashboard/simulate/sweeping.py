"""Sweeping a parameter, or the list, length or mode, and charting it as the results come."""

import math
from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

import streamlit as st

from solverlib import sweep, table
from solverlib.caching import derived
from solverlib.dashboard.shell import links
from solverlib.dashboard.shell.fields import Choice, Items, Text
from solverlib.dashboard.shell.jobs import run_job
from solverlib.dashboard.shell.limits import MAX_SWEEP, job_sizes
from solverlib.dashboard.shell.text import literal, showing_errors
from solverlib.dashboard.simulate.contenders import Contenders, is_tree
from solverlib.dashboard.simulate.options import Options
from solverlib.dashboard.simulate.wording import mean_of, named
from solverlib.dashboard.widgets.charts import show_chart
from solverlib.dashboard.widgets.downloads import download_csv
from solverlib.dashboard.widgets.game_picker import GameChoice
from solverlib.dashboard.widgets.scope import Scope
from solverlib.dashboard.widgets.strategy_settings import offered_specs
from solverlib.errors import InputError
from solverlib.features.simulate.differences import difference
from solverlib.features.simulate.results import Result
from solverlib.features.simulate.seeds import is_unseeded
from solverlib.features.sweep.charts import FIGURES, sweep_chart, sweep_title
from solverlib.features.sweep.sweeping import OF_THE_GAME, best_points, game_with, read_values
from solverlib.games.game import Game
from solverlib.games.options import GAME_OPTIONS, MODE
from solverlib.progress import Progress
from solverlib.strategies import Parameter, Strategy, find_strategy
from solverlib.words import BUILTIN_LISTS

JOB_SLOT = "sweep"
_VALUES = Text("values", max_length=300)
_USUAL_LISTS = ("english", "spanish", "french", "german")
# Each value takes seconds on several boards.
_FEW_VALUES = 4
_REDRAW_SECONDS = 0.7
_UNTUNED = {"seed", "width"}

for _name in ("vary", *(f"{each}s" for each in OF_THE_GAME)):
    links.declare(_name)


def show_sweep(scope: Scope, contenders: Contenders, options: Options) -> None:
    choice = scope.choice
    playing = [each for text, each in contenders.items() if not is_tree(text)]
    offered = [find_strategy(choice.game, spec) for spec in offered_specs(choice.game)]
    owners = {each: s for s in offered for each in s.parameters if each.stops}
    parameters, of_game = {each.name: each for each in owners}, _game_values(choice)
    labels = {each.name: f"{owner.name}: {each.name}" for each, owner in owners.items()}
    labels |= {name: f"the {name}" for name in of_game}
    # It opens on what the visitor tuned last.
    own = [name for each in playing for name, value in each.settings.items() if value]
    usual = next((name for name in reversed(own) if name in parameters.keys() - _UNTUNED), None)
    what, which = st.columns([1, 2])
    with what:
        vary = Choice("vary", labels, usual).selectbox("Vary", on_change=lambda: _VALUES.set(""))
    with which:
        if vary in of_game:
            values: Sequence[Any] = _ask_for_games(choice, vary, of_game[vary])
        else:
            values = _ask_for_numbers(parameters[vary], is_brief=choice.game.boards > 1)
    if vary in parameters:
        swept = [each for each in playing if vary in each.settings] or [owners[parameters[vary]]]
        # The first of the others is a level line to compare with.
        playing = [*swept, *[each for each in playing if each not in swept][:1]]
    if values and playing:
        playing = [each.with_defaults(options.width, options.seed) for each in playing]
        _run(scope, playing, vary, values, options)
    if vary != "seed" and any(map(is_unseeded, playing)):
        st.caption("Here random plays one seed. Vary its seed to see how much that matters.")
    if options.secrets:
        st.caption("A sweep plays each list's own answers, and not the other secrets.")


def _game_values(choice: GameChoice) -> dict[str, dict[str, str]]:
    """What the list, length and mode can be here, as text, each with its label."""
    game, answers = choice.game, choice.answers
    lengths = [n for n in game.lengths if answers is None or n in answers.lexicon.counts]
    found = {"length": {str(length): str(length) for length in lengths}} if lengths[1:] else {}
    if answers:
        builtin = {name: each.title for name, each in BUILTIN_LISTS.items()}
        found["list"] = {answers.reference: answers.title} | builtin
    if MODE in GAME_OPTIONS[game.kind] and game.boards == 1:
        found["mode"] = dict(MODE.choices)
    return found


def _ask_for_games(choice: GameChoice, vary: str, labels: dict[str, str]) -> Sequence[str]:
    usual = list(labels)
    if vary == "list":
        usual = list(dict.fromkeys([usual[0], *_USUAL_LISTS]))
    elif vary == "length":
        usual = [each for each in usual if abs(int(each) - choice.game.words.length) <= 2]

    def read(text: str) -> str:
        if text not in labels:
            raise InputError(f"That is no {vary} of this game.")
        return text

    field = Items(f"{vary}s", read, default=usual)
    chosen = field.bind(
        st.multiselect, "Values", list(labels), format_func=labels.get, select_all=False, wrap=True
    )
    return sorted(chosen, key=int) if vary == "length" else chosen


def _ask_for_numbers(parameter: Parameter, *, is_brief: bool) -> Sequence[float]:
    stops = parameter.stops
    stops = (*stops[: -1 : math.ceil(len(stops) / _FEW_VALUES)], stops[-1]) if is_brief else stops
    usual = ", ".join(f"{stop:g}" for stop in stops)
    typed = _VALUES.text_input("Values", placeholder=usual, help=parameter.meaning)
    with showing_errors():
        values = read_values(parameter.name, (typed.strip() or usual).replace(" ", ","))
        return sorted(set(map(parameter.read, values)))
    return []


def _run(
    scope: Scope, playing: Sequence[Strategy], vary: str, values: Sequence[Any], options: Options
) -> None:
    choice, searches = scope.choice, any(each.searches for each in playing)
    game = scope.game if scope.is_sample and vary not in ("list", "length") else choice.game
    sample = Options(seed=options.seed, games=options.games) if options.games else Options()
    reference = choice.answers and choice.answers.reference
    key = "sweep", game.key, reference, sample.key, *playing, vary, *values
    own = choice.answers if choice.answers and not choice.answers.is_builtin else None
    if vary == "list" and own:
        values = [f"{own.title} (yours)" if each == own.reference else each for each in values]

    def load(value: Any) -> Game:
        if vary == "length":
            varied = choice.variant(length=value)
        elif vary == "mode" or (vary == "list" and value in BUILTIN_LISTS):
            varied = game_with(game, vary, value)
        else:
            varied = game
        for limit, size in job_sizes(varied, searches=searches).items():
            limit.require(size)
        return varied

    def work(progress: Progress) -> list[Result]:
        how: dict[str, Any] = {"games": sample.games, "seed": sample.seed, "progress": progress}
        try:
            return sweep(load, playing, vary, values, on_results=partial(derived.put, key), **how)
        finally:
            derived.drop(key)

    specs = [word for each in playing for word in ("--strategy", each.spec)]
    listed = ",".join(map(str, values))
    results = run_job(
        key,
        work,
        "Sweeping",
        slot=JOB_SLOT,
        sizes={MAX_SWEEP: len(values) * len(playing)},
        command=choice.command("sweep", *sample.arguments(), *specs, "--vary", f"{vary}={listed}"),
    )
    if results is None:
        _show_so_far(key)
        return
    st.markdown(_summary(results))
    _show_charts(results)
    download_csv("Download the sweep", lambda: table(results), "sweep.csv")


@st.fragment(run_every=_REDRAW_SECONDS)
def _show_so_far(key: Hashable) -> None:
    if results := derived.get(key):
        _show_charts(results)


def _show_charts(results: Sequence[Result]) -> None:
    note = "Fainter is better, and ★ marks each list's best." * (results[0].varied == "list")
    for column, figure in zip(st.columns(2, gap="medium"), FIGURES, strict=True):
        with column:
            has_bars = figure == "mean" and results[0].interval and not note
            about = "Each upright line is a mean's 95% interval." if has_bars else note
            show_chart(sweep_title(results, figure), sweep_chart(results, figure), about)


def _summary(results: Sequence[Result]) -> str:
    best, *more = best_points(results)
    vary, order = best.varied, "Fewer lost games come first, and then the lower mean."
    if more:
        winners = (f"{literal(each.value)}: {named(each)}" for each in (best, *more))
        doubt = " On a sample, a small lead may be chance." * bool(best.interval)
        return f"The best for each {vary} is, for {'; for '.join(winners)}. {order}{doubt}"
    line = [each for each in results if each.label == best.label]
    is_level = len(line) > 1 and len({(each.game, each.spec) for each in line}) == 1
    where = "" if is_level else f" at {vary} **{literal(best.value)}**"
    text = (
        f"The best is {named(best)}{where}: {mean_of(best)} {best.game.cost_noun.many} a game, "
        f"with {best.failures or 'none'} lost. {order}"
    )
    rivals = [each for each in line if each is not best and each.answers == best.answers]
    if not is_level and (close := [r for r in rivals if difference(r, best).is_too_close]):
        values = ", ".join(str(each.value) for each in close)
        text += f" By the mean, it is too close to call against {vary} {literal(values)}."
    return text
