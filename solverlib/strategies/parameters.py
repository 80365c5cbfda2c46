"""A strategy's parameters, and its one text form, the spec: `lookahead(width=8)`."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from solverlib.errors import InputError

_SPEC = re.compile(r"\s*([^()]*?)\s*(?:\(([^()]*)\))?\s*")


@dataclass(frozen=True)
class Parameter:
    """A strategy keeps its value in the field of its name; None is not given."""

    name: str
    meaning: str = field(default="", kw_only=True)
    # For a number: the values that a slider offers, and that a sweep tries unless told others.
    stops: tuple[float, ...] = field(default=(), kw_only=True)
    # For a number that a slider tunes: what it is unless it is given.
    default: float | None = field(default=None, kw_only=True)

    def read(self, value: Any) -> Any:
        """A value from a spec or from a call. Raises InputError if it is out of range."""
        raise NotImplementedError

    def _refusal(self, span: str, value: object) -> InputError:
        return InputError(f"The {self.name} must be {span}, not {str(value)[:40] or 'blank'}.")


@dataclass(frozen=True)
class WholeNumber(Parameter):
    low: int
    high: float = math.inf

    def read(self, value: Any) -> int:
        if not (re.fullmatch(r"-?[0-9]{1,40}", str(value)) and self.low <= int(value) <= self.high):
            span = "zero or more" if self.high == math.inf else f"from {self.low} to {self.high:,}"
            raise self._refusal(span, value)
        return int(value)


@dataclass(frozen=True)
class Number(Parameter):
    low: float
    high: float
    allows_infinity: bool = False

    def read(self, value: Any) -> float:
        """A whole one is an int, so that `order=2.0` and `order=2` are one spec."""
        try:
            number = float(value)
        except (TypeError, ValueError, OverflowError):
            number = math.nan
        if not (self.low <= number <= self.high or (self.allows_infinity and number == math.inf)):
            span = f"a number from {self.low:,.0f} to {self.high:,.0f}"
            raise self._refusal(span + ", or inf" * self.allows_infinity, value)
        return int(number) if number.is_integer() else number

    def _refusal(self, span: str, value: object) -> InputError:
        return InputError(f"{self.name!r} must be {span}, not {str(value)[:40] or 'blank'}.")


@dataclass(frozen=True)
class OneOf(Parameter):
    choices: tuple[str, ...]

    def read(self, value: Any) -> str:
        if value not in self.choices:
            raise self._refusal(f"{', '.join(self.choices[:-1])} or {self.choices[-1]}", value)
        return str(value)


class Words(Parameter):
    def read(self, value: Any) -> str:
        """Parted by spaces, since commas part a spec's parameters."""
        text = " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
        return " ".join(text.replace(",", " ").split())


WIDTH = WholeNumber(
    "width",
    1,
    1_000_000,
    meaning="How many guesses are searched in each position.",
    stops=(1, 2, 4, 8, 16, 32, 64),
)
SEED = WholeNumber("seed", 0, meaning="Each gives other draws.", stops=tuple(range(20)))
OPENER = Words("opener")
GUESSES = OneOf("guesses", ("all", "familiar", "candidates"))
MAX_NAME = 60


def read_name(text: str) -> str | None:
    """A contender's own name. Raises InputError for one that a spec can't hold."""
    name = " ".join(text.split())
    if len(name) > MAX_NAME or not name.isprintable() or set(name) & set("(),:"):
        raise InputError(
            f"A name has at most {MAX_NAME} characters, and no brackets, commas or colons."
        )
    return name or None


def read_spec(spec: str) -> tuple[str, dict[str, str]]:
    """A spec's name, and its values as text. Raises InputError if it is malformed."""
    form = "A strategy is a name, with any parameters as in lookahead(width=8)"
    if not (match := _SPEC.fullmatch(spec[:1000])):
        raise InputError(f"{form}, and {spec[:60]!r} is not.")
    values: dict[str, str] = {}
    for setting in filter(str.strip, (match[2] or "").split(",")):
        key, equals, value = map(str.strip, setting.partition("="))
        if not equals or key in values:
            fault = f"gives {key} twice" if equals else f"has no value for {key[:40]!r}"
            raise InputError(f"{form}, but {spec[:60]!r} {fault}.")
        values[key] = value
    return match[1], values


def write_spec(name: str, values: Mapping[str, object]) -> str:
    """What `read_spec` reads. Values that are None are left out."""
    settings = ",".join(f"{key}={value}" for key, value in values.items() if value is not None)
    return f"{name}({settings})" if settings else name
