"""How sure it is that one contender takes fewer guesses than another."""

from typing import NamedTuple

from solverlib.features.simulate.results import Result
from solverlib.games.figures import interval_of


class Difference(NamedTuple):
    """The `mean` is exact for the list. Its interval is for a similar list."""

    mean: float
    low: float
    high: float

    @property
    def is_too_close(self) -> bool:
        return self.low <= 0 <= self.high


def difference(result: Result, rival: Result) -> Difference:
    """What the first takes more than the rival, paired by answer. Both played the same answers."""
    extra = result.costs - rival.costs
    return Difference(float(extra.mean()), *interval_of(extra))
