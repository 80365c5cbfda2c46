"""The visitor's own game of a puzzle, or of a group's day."""

from collections.abc import Callable
from dataclasses import replace

from solverlib.dashboard.shell.visit import for_this_visit
from solverlib.dashboard.widgets.puzzles import own_name, own_token, quota
from solverlib.features.play import rooms
from solverlib.features.play.playing import Entry
from solverlib.features.play.rooms import Room, StoreError
from solverlib.games.game import Game


class Seat:
    """A move is stored before it is shown. What the store refuses lasts for the visit."""

    def __init__(self, room: Room, game: Game, answer: str, day: str = "") -> None:
        self.room, self.game, self.key = room, game, f"{room.id}-{day}"
        self._unkept: dict[str, tuple[Entry, str]] = for_this_visit("unkept games", dict)
        self._new = Entry(day, own_token(), own_name(), answer)
        self.refresh()

    def refresh(self) -> None:
        try:
            stored = rooms.entries_of(self.room.id, self._new.day)
        except StoreError:
            stored = []
        self._by_player = {entry.player: entry for entry in stored}
        if self.key in self._unkept:
            self._take(self._further_on(self.own))

    @property
    def own(self) -> Entry:
        return self._by_player.get(self._new.player, self._new)

    @property
    def entries(self) -> list[Entry]:
        """Everybody's that has begun."""
        return list(self._by_player.values())

    @property
    def problem(self) -> str | None:
        """Why the game is not in the store."""
        return self._unkept[self.key][1] if self.key in self._unkept else None

    def change(self, move: Callable[[Entry], Entry]) -> None:
        """Raises the move's InputError."""
        try:
            self._take(
                rooms.change_entry(
                    self.room.id, self._new, lambda kept: move(self._further_on(kept)), quota()
                )
            )
            self._unkept.pop(self.key, None)
        except StoreError as error:
            self._take(move(self.own))
            self._unkept[self.key] = self.own, str(error)

    def _further_on(self, stored: Entry) -> Entry:
        held = self._unkept[self.key][0] if self.key in self._unkept else stored
        goes_on = held.guesses[: len(stored.guesses)] == stored.guesses
        return replace(held, name=stored.name) if goes_on else stored

    def _take(self, entry: Entry) -> None:
        self._by_player[entry.player] = entry if entry.name else replace(entry, name="You")
