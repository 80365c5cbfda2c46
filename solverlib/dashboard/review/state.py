"""The Review page's parts of the link. All that could give an answer away is scrambled."""

import re
from typing import NamedTuple

from solverlib.dashboard.shell import links
from solverlib.dashboard.shell.fields import Choice, Field, Items, Text
from solverlib.dashboard.shell.visit import for_this_visit
from solverlib.errors import InputError
from solverlib.features.difficulty.ratings import BANDS
from solverlib.games.game import Game

MAX_GUESSES = 30
MAX_FRIENDS = 20
MAX_NAME = 30
BOT = "The bot"

TASK = Choice("task", {"review": "Review a game", "bot": "Beat the bot"})
NAME = Text("name", max_length=MAX_NAME)
ANSWER = Text("answer", max_length=100, hidden=True)
BAND = Choice("level", {"any": "Any", **{band: band.capitalize() for band in BANDS}})

# Each task has parts of its own, so that a look at the other one loses nothing.
PLAYED, FRIENDS = "played", "friends"
SECRET, TRIES, RIVALS = "secret", "tries", "rivals"
WHOSE = "whose"
for _name in (PLAYED, FRIENDS, SECRET, TRIES, RIVALS, WHOSE):
    links.declare(_name, shared=False)


class Player(NamedTuple):
    """Somebody's guesses. The name is a user's text."""

    name: str
    guesses: tuple[str, ...]


class SecretField(Field[str]):
    """The hidden answer of Beat the bot."""

    def __init__(self, game: Game) -> None:
        super().__init__(SECRET, "", hidden=True)
        self._game = game

    def parse(self, text: str) -> str:
        return self._game.parse_answer(text)


def players_field(game: Game, name: str) -> Items[Player]:
    """Friends' games, each as its guesses, a colon and a name."""

    def read(item: str) -> Player:
        guesses, _, player = item.partition(":")
        return read_player(game, player, guesses)

    def write(player: Player) -> str:
        return f"{' '.join(player.guesses)}:{player.name}"

    return Items(name, read, write, max_items=MAX_FRIENDS, hidden=True)


def read_player(game: Game, name: str, guesses: str) -> Player:
    """Raises InputError for a bad name or guess."""
    name, typed = " ".join(name.split()), list(filter(None, re.split(r"[\s,;]+", guesses)))
    if not 1 <= len(name) <= MAX_NAME:
        raise InputError(f"Give your friend a name, of up to {MAX_NAME} characters.")
    if not 1 <= len(typed) <= MAX_GUESSES:
        raise InputError(f"Enter from 1 to {MAX_GUESSES} guesses, with spaces between them.")
    return Player(name, tuple(map(game.parse_guess, typed)))


def known_answers() -> dict[str, bool]:
    """The answers that this visitor may see, and for each whether the game was their own."""
    return for_this_visit("known answers", dict)
