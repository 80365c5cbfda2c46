"""Why a contender loses: its regret by turn, its costliest positions, and the candidates left."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from solverlib import explain
from solverlib.dashboard.shell.fields import Choice
from solverlib.dashboard.shell.jobs import run_job
from solverlib.dashboard.shell.limits import job_sizes
from solverlib.dashboard.shell.text import literal
from solverlib.dashboard.simulate.contenders import Contenders, is_tree
from solverlib.dashboard.simulate.wording import named
from solverlib.dashboard.widgets.charts import show_chart
from solverlib.dashboard.widgets.scope import Scope
from solverlib.dashboard.widgets.static_board import capitals
from solverlib.dashboard.widgets.word_table import show_game
from solverlib.features.colours import contender_colours
from solverlib.features.explain.charts import candidates_chart, candidates_left, regret_chart
from solverlib.features.explain.explaining import CostlyPosition, Explanation
from solverlib.features.simulate.results import Result
from solverlib.games.figures import better_first
from solverlib.games.game import Game
from solverlib.strategies import find_strategy
from solverlib.wording import percent, plural

JOB_SLOT = "explain"
_SHOWN_POSITIONS = 6


def show_regret(scope: Scope, contenders: Contenders, results: Sequence[Result]) -> None:
    if scope.game.boards > 1:
        st.info(
            "Regret compares each guess with the best play, which is not known for several boards. "
            "**Duel** shows the games in which one contender beats another."
        )
        return
    if any(each.tree is None for each in results):
        st.info("This view is for one length and the list's own answers, without other secrets.")
        return
    found = None
    if scope.game.guesses_letters:
        st.caption("Hangman has no review of each guess, but this shows who narrows it faster.")
    else:
        found = _explanation(scope, contenders, results)
    first, second = st.columns(2, gap="medium") if found else [st.container()] * 2
    if found:
        colours = contender_colours({each.label: each.strategy for each in results})
        with first:
            chart = regret_chart(found, colours.get(found.result.label))
            note = "What each guess costs against the best one, with the best play after both."
            show_chart(f"Where {found.result.label} loses guesses", chart, note)
    with second:
        _show_candidates_left(scope, results)
    if found and found.positions:
        _show_positions(scope.game, found)


def _explanation(
    scope: Scope, contenders: Contenders, results: Sequence[Result]
) -> Explanation | None:
    labels = {text: each.title for text, each in contenders.items()}
    finished = {each.label: each for each in results}
    ranked = [each.label for each in sorted(results, key=better_first)]
    runner_up = next(text for text, label in labels.items() if label == ranked[:2][-1])
    own = [text for text, each in contenders.items() if any(each.settings.values())]
    text = Choice("explain", labels, [runner_up, *own][-1]).selectbox("Contender", width=360)
    if (result := finished.get(labels[text])) is None or result.stopped:
        st.info(literal(f"{labels[text]} has no finished result yet."))
        return None
    # The result's spec has the page's width and seed in it.
    strategy = contenders[text] if is_tree(text) else find_strategy(scope.game, result.spec)
    found = run_job(
        ("explain", scope.key, strategy),
        lambda progress: explain(scope.game, strategy, progress=progress),
        "Comparing each guess with the best",
        slot=JOB_SLOT,
        sizes=job_sizes(scope.game, searches=True),
        command=None if is_tree(text) else scope.command("explain", "--strategy", result.spec),
    )
    if found:
        found = replace(found, result=result)
        st.markdown(_summary(found))
    return found


def _summary(found: Explanation) -> str:
    game, gap = found.result.game, found.total - found.best
    best = "the best play" if found.proven else "the best play found"
    sentences = [
        f"{named(found.result)} takes {_guesses(game, found.total)}, and {best} takes "
        f"{_guesses(game, found.best)}."
    ]
    if found.positions:
        share = percent(found.by_turn[0] / gap) if found.by_turn[0] else "none"
        sentences.append(
            f"It gives away **{_guesses(game, gap)}** in {plural(len(found.positions), 'position')}"
            f", and {share} of that with its opener."
        )
    doubt = ", and without one that play is not proven to be the best" * (not found.proven)
    return " ".join([*sentences, f"The guess limit is ignored here{doubt}."])


def _guesses(game: Game, amount: float) -> str:
    return f"{amount:.4f} guesses a game" if game.by_chance else game.cost_noun.count(int(amount))


def _show_candidates_left(scope: Scope, results: Sequence[Result]) -> None:
    left = run_job(
        ("candidates left", scope.key, *((r.spec, r.costs.tobytes()) for r in results)),
        lambda _: [candidates_left(each.tree) for each in results if each.tree],
        "Counting the candidates",
    )
    if left:
        note = "The listed answers that still fit, on average over all games. Lower is better."
        show_chart("Candidates left after each guess", candidates_chart(results, left), note)


def _show_positions(game: Game, found: Explanation) -> None:
    st.subheader("Its costliest positions", anchor=False)
    with st.container(horizontal=True):
        for each in found.positions[:_SHOWN_POSITIONS]:
            with st.container(width=350, border=True, gap="xsmall"):
                _show_position(game, each)
    if rest := found.positions[_SHOWN_POSITIONS:]:
        lost = _guesses(game, sum(each.regret for each in rest))
        st.caption(f"The rest is {lost}, in {plural(len(rest), 'position')}.")


def _show_position(game: Game, costly: CostlyPosition) -> None:
    played, best = (literal(capitals(game, each)) for each in (costly.guess, costly.best_guess))
    if costly.moves:
        show_game(game, costly.moves)
    st.markdown(
        f"{'Here' if costly.moves else 'At the start'}, with "
        f"{plural(costly.remaining, 'candidate')}, it plays **{played}**; "
        f"**{best}** would save {_guesses(game, costly.regret)}."
    )
