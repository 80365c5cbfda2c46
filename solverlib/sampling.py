"""The one way to sample a large list."""

import math
from typing import Any, TypeVar

Items = TypeVar("Items", bound=Any)


def evenly_spaced(items: Items, most: float) -> Items:
    """Every nth item, for the least n that gives no more than about `most`. It never varies."""
    sample: Items = items[:: max(1, math.ceil(len(items) / most))]
    return sample
