"""Single games of a simulation: two contenders head to head, and the hardest answers."""

from collections.abc import Mapping, Sequence

import pandas as pd
import streamlit as st

from solverlib.dashboard.shell.fields import Choice, Text
from solverlib.dashboard.shell.text import excerpt, literal, show_error, showing_errors
from solverlib.dashboard.simulate import wording
from solverlib.dashboard.simulate.contenders import Contenders
from solverlib.dashboard.simulate.verdict import duel_summary
from solverlib.dashboard.widgets.charts import show_chart
from solverlib.dashboard.widgets.scope import Scope
from solverlib.dashboard.widgets.static_board import capitals, columns_for
from solverlib.dashboard.widgets.word_table import show_game, show_word_table
from solverlib.errors import InputError
from solverlib.features.simulate.charts import margin_chart
from solverlib.features.simulate.results import Result
from solverlib.features.simulate.tables import hardest_for_all, hardest_table, wins_table
from solverlib.games.figures import better_first

_ANSWER = Text("answer", max_length=100)
# A sample's games go by their numbers, since the answers of 32 boards are too many to type.
_NUMBER = Text("game-number", max_length=10)
_CHOSEN = ("first", "second", "explain")
_MOST_WINS = 200
_MOST_HARDEST = 50
_TILE_PIXELS = 35
_BOARDS_PIXELS = 340


def check_pair(contenders: Contenders) -> None:
    """On every view, so that a contender which is removed doesn't linger in the link."""
    for name in _CHOSEN:
        Choice(name, list(contenders) or [""]).get()


def show_head_to_head(scope: Scope, contenders: Contenders, results: Sequence[Result]) -> None:
    """For two contenders, the answers on which each beats the other."""
    if len(results) < 2:
        st.info("A head to head needs two finished contenders.")
        return
    if (pair := _pick_pair(contenders, results)) is None:
        return
    first, second = pair
    st.markdown(duel_summary(first, second))
    wins = [wins_table(first, second), wins_table(second, first)]
    widest = [table["answer"].iloc[0] for table in wins if len(table)]
    boards, chart = st.columns(2, gap="medium")
    with boards:
        _show_games(scope, pair, (*widest, first.answers[0])[0])
    if widest:
        with chart:
            show_chart("Wins by their margin", margin_chart(results, first, second))
    costs = scope.game.cost_noun.many.capitalize()
    titles = {"answer": "Answer", "cost": costs, "other": "The other", "margin": "Saved"}
    for column, winner, table in zip(st.columns(2, gap="medium"), pair, wins, strict=True):
        with column:
            st.markdown(f"Where {wording.named(winner)} does better")
            if len(table):
                _show_table(winner, table.head(_MOST_WINS), titles, f"wins:{winner.label}")
            st.caption(_about_rows(len(table), wording.played_noun(winner)))


def show_hardest(scope: Scope, results: Sequence[Result]) -> None:
    """Each contender's dearest answers, and how all of them play one."""
    if scope.game.boards > 1:
        results = sorted(results, key=better_first)
        table = hardest_for_all(results)
        _show_games(scope, results, table["answer"].iloc[0])
        st.caption(
            f"Each contender's guesses, with the hardest games for {wording.named(results[0])} "
            "first. Tap a game to see it above, or a name to sort by it."
        )
        labels = {str(place): result.label for place, result in enumerate(results)}
        _show_table(results[0], table, labels, "hardest")
        return
    tables = [hardest_table(result, _MOST_HARDEST) for result in results]
    st.caption("Each contender's hardest answers. Tap one to see its games below.")
    titles = {"answer": "Answer", "cost": scope.game.cost_noun.many.capitalize()}
    with st.container(horizontal=True):
        for result, table in zip(results, tables, strict=True):
            with st.container(width=172, gap="xsmall"):
                st.markdown(wording.named(result))
                show_word_table(table[list(titles)], _ANSWER, titles, f"hardest:{result.label}")
    dearest = max(tables, key=lambda table: table["cost"].iloc[0])
    _show_games(scope, results, dearest["answer"].iloc[0])


def _pick_pair(contenders: Contenders, results: Sequence[Result]) -> tuple[Result, Result] | None:
    """Every contender is an option, so that a link to one which is still playing stays sound."""
    labels = {text: each.title for text, each in contenders.items()}
    finished = {result.label: result for result in results}
    ready = [text for text, label in labels.items() if label in finished]
    ready.sort(key=lambda text: better_first(finished[labels[text]]))
    with st.container(horizontal=True, wrap=False):
        first = Choice("first", labels, ready[0]).selectbox("Contender")
        others = {text: label for text, label in labels.items() if text != first}
        rival = next(text for text in ready if text != first)
        second = Choice("second", others, rival).selectbox("Against")
    if unfinished := [labels[text] for text in (first, second) if text not in ready]:
        st.info(literal(f"{unfinished[0]} has no result yet."))
        return None
    return finished[labels[first]], finished[labels[second]]


def _show_table(result: Result, table: pd.DataFrame, titles: Mapping[str, str], name: str) -> None:
    """A row to tap for each answer; on several boards, by its game's number."""
    if result.game.boards == 1:
        show_word_table(table, _ANSWER, titles, name)
        return
    numbered = table.drop(columns="answer").assign(words=table["answer"].str.replace(",", " "))
    numbered.insert(0, "number", table["answer"].map(_numbers(result)))
    show_word_table(numbered, _NUMBER, {**titles, "number": "Game", "words": "Answers"}, name)


def _numbers(result: Result) -> dict[str, int]:
    return {answer: number for number, answer in enumerate(result.answers, 1)}


def _about_rows(count: int, noun: str) -> str:
    if count > _MOST_WINS:
        return f"The {_MOST_WINS} widest of {count:,}. Tap one to see both games above."
    return "Tap one to see both games above." if count else f"On no {noun}."


def _show_games(scope: Scope, results: Sequence[Result], example: str) -> None:
    if scope.game.boards > 1:
        _show_sampled_games(results, example)
        return
    typed = _ANSWER.text_input("Show the games for an answer", placeholder=example, width=360)
    with showing_errors():
        answer = _played_answer(scope, results[0], typed.strip() or example)
        game, place = scope.game_for(answer) or scope.game, results[0].answers.index(answer)
        shown = literal(capitals(game, answer))
        tiles = columns_for(game.words.length)
        with st.container(horizontal=True):
            for result in results:
                with st.container(width=min(max(tiles, 5) * _TILE_PIXELS - 3, 360), gap="xsmall"):
                    outcome = f"{shown}: {_outcome(result, place)}"
                    st.markdown(f"{wording.named(result)}  \n{outcome}")
                    show_game(game, result.moves(answer))
        if game.ends_at_one_candidate:
            st.caption("A game ends when only one word fits.")


def _show_sampled_games(results: Sequence[Result], example: str) -> None:
    game, answers = results[0].game, results[0].answers
    usual = str(_numbers(results[0])[example])
    typed = _NUMBER.text_input("Show game number", placeholder=usual, width=360).strip() or usual
    place = int(typed) - 1 if typed.isdecimal() else -1
    if not 0 <= place < len(answers):
        show_error(f"The games are numbered from 1 to {len(answers):,}, not {excerpt(typed)}.")
        return
    words = (capitals(game, word) for word in game.words_of(answers[place]))
    st.markdown(literal(f"Game {place + 1}: {', '.join(words)}"))
    with st.container(horizontal=True):
        for result in results:
            with st.container(width=_BOARDS_PIXELS, gap="xsmall"):
                st.markdown(f"{wording.named(result)}: {_outcome(result, place)}")
                show_game(game, result.moves(answers[place]))


def _outcome(result: Result, place: int) -> str:
    costs, spent, cost = result.game.cost_noun, int(result.spent[place]), int(result.costs[place])
    if spent < cost:
        return f"no word left after {costs.count(spent)}; lost, which counts as {cost}"
    return costs.count(cost) + ", lost" * bool(result.failed[place])


def _played_answer(scope: Scope, result: Result, typed: str) -> str:
    """As the result spells it. Raises InputError if it was not played."""
    if typed in result.answers:
        return typed
    game = scope.game_for(typed) or scope.choice.game
    answer = game.spell(game.parse_answer(typed))
    if answer not in result.answers:
        raise InputError(f"{excerpt(typed)} is not among the answers that were played.")
    return answer
