"""How long a trial of openers has yet to run.

The promising openers come first and take longest, so the time spent grows like a power of the
number tried. That power is read off the run so far.
"""

import math

from solverlib.wording import plural

# The seconds spent when some numbers of openers were done, each a quarter above the last.
Pace = tuple[tuple[int, float], ...]

_LEAST_OPENERS = 100
_LEAST_SECONDS = 5


def with_mark(pace: Pace, done: int, seconds: float) -> Pace:
    return (*pace, (done, seconds)) if done > 1.25 * (pace[-1][0] if pace else 0) else pace


def seconds_left(pace: Pace, done: int, seconds: float, count: int) -> float | None:
    """None while it is too early to tell."""
    earlier = [mark for mark in pace if mark[0] <= done / 2]
    if not earlier or done < _LEAST_OPENERS or seconds < _LEAST_SECONDS:
        return None
    # What came before the first opener, such as compiling, says nothing of the rest.
    start = pace[0][1]
    spent, (then_done, then) = seconds - start, earlier[-1]
    if then <= start:
        return None
    power = min(1.0, math.log(spent / (then - start)) / math.log(done / then_done))
    return float(spent * ((count / done) ** power - 1))


def time_left(pace: Pace, done: int, seconds: float, count: int) -> str:
    """Such as `about 5 minutes left`, or nothing."""
    left = seconds_left(pace, done, seconds, count)
    if left is None:
        return ""
    if left < 45:
        return "under a minute left"
    amount, unit = (left / 60, "minute") if left < 90 * 60 else (left / 3600, "hour")
    return f"about {plural(round(amount), unit)} left"
