"""How one guess, or two side by side, would split the candidates.

The chart is HTML, so that its labels are the board's own tiles and a bar opens without a rerun.
"""

from html import escape

import streamlit as st

from solverlib.dashboard.shell.styles import palette_for
from solverlib.dashboard.shell.text import literal, showing_errors
from solverlib.dashboard.solve.advising import Situation
from solverlib.dashboard.solve.candidates import words_html
from solverlib.dashboard.solve.state import ALL_BUCKETS, EXAMINED, RIVAL
from solverlib.dashboard.widgets.static_board import capitals, direction_of, row_html, shown_tiles
from solverlib.errors import InputError
from solverlib.features.suggest.guess_profile import Bucket, GuessProfile, examine
from solverlib.games.game import Game
from solverlib.wording import percent, plural

_FEW_BARS = 10
_MOST_BARS = 2_000


def examined_guess(situation: Situation) -> str | None:
    """The guess that the visitor named, if it can be played, or else the best one."""
    advice = situation.open_advice
    try:
        best = advice.suggestions[0].guess if advice else ""
        return situation.game.parse_guess(EXAMINED.get().strip() or best)
    except InputError:
        return None


def why_illegal(situation: Situation, guess: str) -> str | None:
    """Which rule of the mode the guess would break, if any."""
    return situation.game.why_illegal(guess, situation.moves)


def show_buckets(situation: Situation) -> None:
    game, advice = situation.game, situation.open_advice
    if advice is None:
        return
    best = advice.suggestions[0].guess
    st.caption(
        "Each bar is a feedback that the guess can get, and the candidates that it would leave. "
        + "A bar's length is that feedback's chance. " * game.by_chance
        + "Short bars are good. Tap one to list its candidates."
    )
    with st.container(horizontal=True, wrap=False):
        first = EXAMINED.text_input("Any guess", placeholder=capitals(game, best))
        second = RIVAL.text_input("Compare with")
    profiles = []
    for guess in filter(None, (first.strip() or best, second.strip())):
        with showing_errors():
            profiles.append(_profile(situation, guess))
            if reason := why_illegal(situation, played := game.parse_guess(guess)):
                message = f"{capitals(game, played)} is not legal here: {reason}."
                st.warning(literal(message), icon=":material/block:")
    if not profiles:
        return
    longest = max(each.chances[0] for each in profiles)
    bars = _MOST_BARS if ALL_BUCKETS.get() else _FEW_BARS
    charts = "".join(_chart(game, each, longest, bars) for each in profiles)
    st.html(f'<div class="gl-side-by-side">{charts}</div>')
    if any(len(each.buckets) > _FEW_BARS for each in profiles):
        ALL_BUCKETS.toggle("Show the smaller buckets too")


def _profile(situation: Situation, guess: str) -> GuessProfile:
    return situation.remembered(
        ("examine", guess), lambda: examine(situation.game, situation.moves, guess)
    )


def _chart(game: Game, profile: GuessProfile, longest: float, most_bars: int) -> str:
    tiles, direction = shown_tiles(game, profile.guess), direction_of(game)
    bars = "".join(
        _bar(game, tiles, direction, bucket, chance, longest)
        for bucket, chance in zip(profile.buckets[:most_bars], profile.chances, strict=False)
    )
    rest = profile.buckets[most_bars:]
    largest = max((len(bucket.words) for bucket in rest), default=0)
    more = f"{plural(len(rest), 'more bucket')} of at most {largest:,}." if rest else ""
    return (
        f'<section class="gl-buckets"><h4><bdi>{escape("".join(tiles))}</bdi></h4>'
        f'<p class="gl-note">{_figures(game, profile)}</p>'
        f'<div class="gl-board" data-palette="{palette_for(game)}" data-tiny '
        f'style="--columns:{game.words.length}">{bars}</div><p class="gl-note">{more}</p></section>'
    )


def _figures(game: Game, profile: GuessProfile) -> str:
    split = (
        f"{plural(len(profile.buckets), 'bucket')} · {profile.entropy:.2f} bits · "
        f"{profile.expected_remaining:,.1f} expected remaining"
    )
    if game.guesses_letters:
        meaning = "chance of a hit" if game.by_chance else "of the candidates hold it"
        return f"{split}<br>{profile.hit_chance:.1%} {meaning}"
    return (
        f"{split}<br>Chance of a green {profile.green_chance:.1%} · "
        f"of a hit {profile.hit_chance:.1%} · of two {profile.two_hit_chance:.1%}"
    )


def _bar(
    game: Game, tiles: list[str], direction: str, bucket: Bucket, chance: float, longest: float
) -> str:
    size, feedback = len(bucket.words), bucket.feedback
    label = escape(percent(chance)) if game.by_chance else f"{size:,}"
    if game.guesses_letters:
        tiles = [tiles[0] if colour == "g" else "" for colour in feedback]
        feedback = feedback.replace("b", " ") if "g" in feedback else feedback
    return (
        f"<details><summary>{row_html(tiles, feedback, direction)}"
        f'<span class="gl-bar"><i style="--share:{chance / longest:.3f}"></i>{label}</span>'
        f"</summary>{words_html(bucket.words, size, direction)}</details>"
    )
