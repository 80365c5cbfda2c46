"""How sure it is that one contender takes fewer guesses than another."""

import math
from typing import NamedTuple

from solverlib.features.simulate.results import Result

_Z_95 = 1.96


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
    mean = float(extra.mean())
    # One game shows no spread, and so decides nothing.
    spread = float(extra.std(ddof=1)) if len(extra) > 1 else abs(mean)
    margin = _Z_95 * spread / math.sqrt(len(extra))
    return Difference(mean, mean - margin, mean + margin)
