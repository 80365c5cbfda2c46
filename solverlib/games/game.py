"""What every game provides."""

from __future__ import annotations

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

from solverlib.engine.space import Rows, Space, Totals
from solverlib.errors import InputError
from solverlib.games.spaces import shared_space
from solverlib.words import WordList

MAX_LIMIT = 10_000


class Move(NamedTuple):
    """A guess and its feedback: g, y or b for each tile. In Hangman, g marks the letter's tiles."""

    guess: str
    feedback: str


@dataclass(frozen=True, eq=False)
class Game(ABC):
    """A word list and rules. Immutable, and known by `key`. Get one from `load_game`.

    Words are given folded, as `parse_guess` returns them; `spell` gives them their accents back.
    """

    words: WordList
    limit: int = 6
    weighted: bool = False
    # The stored lists that the words came from, whose removal takes this game's results along.
    list_ids: tuple[str, ...] = ()

    kind: ClassVar[str]
    cost_name: ClassVar[str]
    lengths: ClassVar[range]

    def __post_init__(self) -> None:
        if self.words.length not in self.lengths:
            raise InputError(
                f"{self.kind.title()} is played on {self.lengths[0]} to {self.lengths[-1]} tiles, "
                f"not on {self.words.length}."
            )
        if not 1 <= self.limit <= MAX_LIMIT:
            raise InputError(
                f"The limit of {self.cost_name} must be from 1 to {MAX_LIMIT:,}, not {self.limit}."
            )

    @cached_property
    def key(self) -> str:
        """A hash of the words and the rules."""
        rules = [getattr(self, each.name) for each in fields(self) if each.name != "list_ids"]
        return hashlib.sha256(repr([self.kind, self.words.digest, *rules[1:]]).encode()).hexdigest()

    @property
    def answers(self) -> Rows:
        """The rows of the answers among the list's words."""
        return self.words.answer_rows

    @property
    def space(self) -> Space:
        """The arrays that kernels work on."""
        return shared_space(self.key, self._build_space)

    @property
    def losing_cost(self) -> int:
        """The least cost of a lost game."""
        return self.limit + 1

    @property
    def candidates_from(self) -> int:
        """After this many guesses, strategies play only candidates. Not so in Hangman."""
        return self.limit - 1

    def spell(self, guess: str) -> str:
        """The spelling to show."""
        return self.words.spell(guess)

    def words_at(self, rows: Iterable[int]) -> list[str]:
        """The list's words in these rows."""
        return [self.words.guesses[row] for row in rows]

    def with_answers(self, answers: Iterable[str]) -> Self:
        """The same rules and guesses, with these as the answers."""
        return replace(self, words=self.words.with_answers(answers))

    def parse_move(self, move: str | tuple[str, str]) -> Move:
        """Read `slate:bybbb`, or a guess and its feedback. Raises InputError if it can't be."""
        if isinstance(move, str):
            guess, colon, feedback = move.rpartition(":")
            if not colon:
                raise InputError(f"A move is a guess and its feedback, as slate:bybbb: {move!r}.")
        else:
            guess, feedback = move
        guess = self.parse_guess(guess)
        return Move(guess, self.parse_feedback(guess, feedback))

    def __getstate__(self) -> dict[str, Any]:
        # What is cached is quicker to make again than to send to a cluster.
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    @abstractmethod
    def _build_space(self) -> Space: ...

    @property
    @abstractmethod
    def guesses(self) -> Sequence[str]:
        """What a strategy may guess, in code-point order. Kernels know a guess by its place."""

    @abstractmethod
    def guess_index(self, guess: str) -> int | None:
        """The guess's place in `guesses`, if it is there."""

    @abstractmethod
    def parse_guess(self, text: str) -> str:
        """The guess as it is played, listed or not. Raises InputError if it can't be played."""

    @abstractmethod
    def parse_answer(self, text: str) -> str:
        """The answer as it is played, listed or not. Raises InputError if it can't be one."""

    @abstractmethod
    def parse_feedback(self, guess: str, text: str) -> str:
        """The feedback as g, y and b. Raises InputError if it is malformed or impossible."""

    @abstractmethod
    def feedback(self, guess: str, answer: str) -> str:
        """What the answer says to the guess."""

    @abstractmethod
    def codes(self, guess: str, answers: Rows) -> Totals:
        """The feedback of many answers, as codes."""

    @abstractmethod
    def encode(self, feedback: str) -> int:
        """The code of some feedback."""

    @abstractmethod
    def decode(self, code: int) -> str:
        """The feedback of a code."""

    @abstractmethod
    def legal_after(self, legal: Rows, move: Move) -> Rows:
        """Those of the legal guesses that the move still allows."""

    @abstractmethod
    def cost(self, move: Move) -> int:
        """What the move counts against the limit."""

    @abstractmethod
    def is_win(self, move: Move) -> bool:
        """Whether the move names the answer."""
