"""One visitor's choices as text, game by game and page by page. It knows nothing of Streamlit."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from solverlib.dashboard.shell.addresses import Parts
from solverlib.games.loading import GAMES
from solverlib.games.options import OPTIONS

# What was played makes sense only with the same words.
_WORD_PARTS = ("game", "list", "guesses", "length", "common", "fold", "boards", "shape")
# Each page has its own: see `widgets/prior_picker.py`.
PRIOR_PARTS = ("prior", "used", "used-words", "familiar")
# The parts that follow the visitor from page to page. They are named here because a fresh server
# takes in its first link before any page has declared a field.
SHARED_PARTS = frozenset(
    {*_WORD_PARTS, "contrast", "strategy", "width", "seed"}
    | {option.link_part for option in OPTIONS.values()}
).difference(PRIOR_PARTS)
_ALL_PAGES = ""
_FIRST_GAME = next(iter(GAMES))


class LinkState:
    """Each game has its own shared parts, and its own parts for each page."""

    def __init__(self) -> None:
        self.page = ""
        # The game that is shown, and the one that the visitor chose, which this page may lack.
        self.game = self.chosen_game = _FIRST_GAME
        # Parts that came from outside, and that no field has read yet. Only these can be damage.
        self.unchecked: set[str] = set()
        # The parts that the visitor has just agreed to go on without.
        self.lost: list[str] = []
        self._parts: defaultdict[tuple[str, str], Parts] = defaultdict(dict)
        self._changes: Counter[tuple[str, str]] = Counter()
        self._switches = 0

    def scope(self, name: str) -> str:
        return _ALL_PAGES if name in SHARED_PARTS else self.page

    def get(self, name: str) -> str | None:
        return self._parts[self.game, self.scope(name)].get(name)

    def put(self, name: str, text: str | None, *, counted: bool = True) -> None:
        """Set a part, or with None remove it. Another `game` brings back that game's parts."""
        if name == "game" and _game_named(text) != self.game:
            self.chosen_game = _game_named(text)
            self._show(self.chosen_game)
        self.unchecked.discard(name)
        if text == self.get(name):
            return
        parts = self._parts[self.game, self.scope(name)]
        if text is None:
            del parts[name]
        else:
            parts[name] = text
        self._changes[self.scope(name), name] += counted

    def changes(self, name: str) -> int:
        """A number that grows whenever the part is set."""
        return self._changes[self.scope(name), name] + self._switches

    def parts(self, page: str | None = None) -> Parts:
        """Those of this page, or those that another page would open with."""
        game, page = (self.game, self.page) if page is None else (self.chosen_game, page)
        return self._parts[game, _ALL_PAGES] | self._parts[game, page]

    def turn_to(self, page: str) -> None:
        self.page, self.unchecked, self.lost = page, set(), []
        self._show(self.chosen_game)

    def take(self, parts: Parts, unchecked: Iterable[str]) -> None:
        """Open a link, in place of what its game had on this page."""
        if not any(self._parts.values()):
            # Nothing was chosen yet, so every other game is still new to the visit.
            self._parts.clear()
            self.game = _game_named(parts.get("game"))
        self.put("game", parts.get("game"))
        self.chosen_game = self.game
        for name in [*parts, *self.parts()]:
            self.put(name, parts.get(name))
        self.unchecked, self.lost = set(unchecked), []

    def show_first_game(self) -> None:
        """On a page that lacks the chosen game, which is back on the next page."""
        self._show(_FIRST_GAME)

    def note_choice(self, name: str) -> None:
        """The visitor has set this part. A shared one means that they want the game on show."""
        if name in SHARED_PARTS:
            self.chosen_game = self.game
            self.lost = []

    def go_on_without(self, name: str, dependants: Iterable[str] = ()) -> None:
        """Drop a damaged part, and the parts that would mean something else without it."""
        if name in _WORD_PARTS:
            dependants = self._parts[self.game, self.page]
        lost = [name, *(each for each in dependants if self.get(each) is not None)]
        for each in reversed(lost):
            self.put(each, None)
        self.lost += lost

    def _show(self, game: str) -> None:
        if game == self.game:
            return
        before = self._parts[self.game, _ALL_PAGES]
        if (game, _ALL_PAGES) not in self._parts:
            # A game that is new to the visit starts from the list and the rules in hand.
            kept = {name: text for name, text in before.items() if name not in ("game", "length")}
            self._parts[game, _ALL_PAGES] = kept
        contrast = self.get("contrast")
        self.game, self.unchecked = game, set()
        self._switches += 1
        self.put("contrast", contrast)


def _game_named(text: str | None) -> str:
    return text if text in GAMES else _FIRST_GAME
