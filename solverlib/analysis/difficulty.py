"""How hard each answer is, and drawing words of a band."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solverlib.errors import InputError
from solverlib.games.game import Game, Move
from solverlib.games.hangman import ENGLISH_ORDER, Hangman
from solverlib.games.tree import Tree
from solverlib.words import offensive_words, split_tiles

BANDS = ("easy", "medium", "hard")
# One Wordle tree gives too few distinct scores, so difficulty is a mean over this many openers.
OPENER_COUNT = 8
# A common word is among this many of the most frequent of its length, and has a frequency.
COMMON_COUNT = 1500


@dataclass(frozen=True)
class RatedWord:
    """An answer, spelt as shown; `cost` is misses, or mean guesses; `guesses` is one game."""

    word: str
    cost: float
    band: str
    guesses: tuple[str, ...]


class Family(NamedTuple):
    """Words that differ in one tile only, such as `_atch`."""

    pattern: str
    words: tuple[str, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Difficulty:
    """Every answer's rating, easiest first. Iterate over it, or look one up by its word."""

    # For each length, its trees: one for each opener.
    _trees: tuple[tuple[Tree, ...], ...]

    @cached_property
    def _rated(self) -> tuple[list[str], NDArray[np.float64]]:
        words = list(chain.from_iterable(trees[0].answers for trees in self._trees))
        costs = np.concatenate([np.mean([t.costs for t in trees], axis=0) for trees in self._trees])
        counts = np.concatenate([sum(t.guess_counts for t in trees) for trees in self._trees])
        order = np.arange(len(words))
        if len(self._trees) > 1:  # One length's answers are in order already.
            order = np.array(sorted(range(len(words)), key=words.__getitem__))
        order = order[np.lexsort((counts[order], costs[order]))]
        return np.array(words, object)[order].tolist(), costs[order]

    @cached_property
    def words(self) -> tuple[str, ...]:
        """The answers, spelt as shown, easiest first."""
        games = [trees[0].game for trees in self._trees]
        if not games[0].words.language.merges_spellings:
            return tuple(self._rated[0])
        spelling = {word: game.spell(word) for game in games for word in game.words.answers}
        return tuple(spelling[word] for word in self._rated[0])

    @property
    def costs(self) -> NDArray[np.float64]:
        """Their costs."""
        return self._rated[1]

    @cached_property
    def bands(self) -> tuple[str, ...]:
        """Their bands: as near to thirds as ties allow."""
        cuts = np.concatenate([[0], np.flatnonzero(np.diff(self.costs)) + 1, [len(self)]])
        first, second = (cuts[np.abs(cuts - len(self) * part / 3).argmin()] for part in (1, 2))
        sizes = first, second - first, len(self) - second
        return tuple(chain.from_iterable(map(repeat, BANDS, sizes)))

    @property
    def openers(self) -> tuple[str, ...]:
        """The openers that a cost is the mean over; the game shown starts with the first."""
        return tuple(tree.game.spell(tree.opener) for tree in self._trees[0])

    def __len__(self) -> int:
        return len(self.costs)

    def __repr__(self) -> str:
        return f"<Difficulty of {len(self):,} answers>"

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return isinstance(word, RatedWord) and word.word in self and self[word.word] == word
        try:
            self._place(word)
        except InputError:
            return False
        return True

    def __getitem__(self, word: str | int) -> RatedWord:
        """By word, or by place from the easiest. Raises InputError for a word that is no answer."""
        place = self._place(word) if isinstance(word, str) else word
        tree = self._tree_of(self._rated[0][place])
        guesses = tuple(map(tree.game.spell, tree.guesses(self._rated[0][place])))
        return RatedWord(self.words[place], float(self.costs[place]), self.bands[place], guesses)

    def moves(self, word: str) -> list[Move]:
        """The solver's game against an answer, with its feedback."""
        played = self._rated[0][self._place(word)]
        tree = self._tree_of(played)
        return [Move(tree.game.spell(guess), feedback) for guess, feedback in tree.moves(played)]

    def look_alikes(self, word: str) -> list[Family]:
        """The answer's families, largest first."""
        played = self._rated[0][self._place(word)]
        return families_of(self._tree_of(played).game, played)

    def draw(
        self,
        count: int,
        band: str | None = None,
        *,
        length: int | None = None,
        common: bool = True,
        allow_offensive: bool = False,
        seed: int | None = None,
    ) -> list[RatedWord]:
        """Up to `count` random answers: by default common ones, where the list has frequencies."""
        if band not in (None, *BANDS):
            raise InputError(f"The band must be easy, medium or hard, not {band!r}.")
        allowed: set[str] = set()
        for trees in self._trees:
            if length in (None, trees[0].game.words.length):
                allowed.update(drawable(trees[0].game, common, allow_offensive))
        pairs = enumerate(zip(self._rated[0], self.bands, strict=True))
        places = [place for place, (word, own) in pairs if word in allowed and band in (None, own)]
        drawn = random.Random(seed).sample(places, min(max(0, count), len(places)))
        return [self[place] for place in drawn]

    @cached_property
    def _places(self) -> dict[str, int]:
        return {word: place for place, word in enumerate(self._rated[0])}

    def _place(self, word: str) -> int:
        game = self._trees[0][0].game
        played = (
            game.parse_answer(word) if len(self._trees) == 1 else game.words.language.fold(word)
        )
        if played not in self._places:
            raise InputError(f"{word!r} is not one of the answers of {game.words.name}.")
        return self._places[played]

    def _tree_of(self, word: str) -> Tree:
        length = len(split_tiles(word))
        return next(trees[0] for trees in self._trees if trees[0].game.words.length == length)


def drawable(game: Game, common: bool = True, allow_offensive: bool = False) -> list[str]:
    """The answers that a draw takes from."""
    words, frequencies = list(game.words.answers), game.words.frequencies
    if common and (known := [word for word in words if word in frequencies]):
        words = sorted(sorted(known, key=lambda word: -frequencies[word])[:COMMON_COUNT])
    # A list of no stated language is most often English.
    language = game.words.language
    offensive = () if allow_offensive else offensive_words(language.code or "en")
    return [word for word in words if word not in offensive]


def families_of(game: Game, word: str) -> list[Family]:
    """The answers that differ from a listed word in one tile, by that tile, largest first."""
    tiles = game.words.tiles
    differs = tiles[game.answers] != tiles[game.words.index(word)]
    is_near = differs.sum(axis=1) == 1
    shown = split_tiles(word)
    families = [
        Family(
            "".join((*shown[:tile], "_", *shown[tile + 1 :])),
            tuple(map(game.spell, sorted([word, *game.words_at(rows)]))),
        )
        for tile in range(len(shown))
        if len(rows := game.answers[is_near & differs[:, tile]])
    ]
    return sorted(families, key=lambda family: -len(family.words))


def quick_formula(game: Hangman, words: Sequence[str]) -> list[int]:
    """Distinct letters × max(1, 7 − vowels) × the sum of the distinct letters' ranks."""
    language = game.words.language
    ranks = {game.guesses[letter]: rank for rank, letter in enumerate(game.letter_order, 1)}
    if language.code == "en":
        ranks |= {letter: rank for rank, letter in enumerate(ENGLISH_ORDER, 1)}
    scores = []
    for word in words:
        tiles = split_tiles(language.fold(word))
        vowels = sum(tile[0] in language.vowels for tile in tiles)
        rarity = sum(ranks.get(tile, len(ranks) + 1) for tile in set(tiles))
        scores.append(len(set(tiles)) * max(1, 7 - vowels) * rarity)
    return scores
