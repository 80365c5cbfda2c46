"""A strategy's parameters, and its one text form, the spec: `lookahead(width=8)`."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from solverlib.errors import InputError

_SPEC = re.compile(r"\s*([^()]*?)\s*(?:\(([^()]*)\))?\s*")


@dataclass(frozen=True)
class Parameter:
    """A text parameter. A strategy keeps its value in the field of its name; None is not given."""

    name: str

    def read(self, value: Any) -> Any:
        """A value from a spec or from a call. Raises InputError if it is out of range."""
        return value


@dataclass(frozen=True)
class WholeNumber(Parameter):
    low: int
    high: float = math.inf

    def read(self, value: Any) -> int:
        if not (re.fullmatch(r"-?[0-9]{1,40}", str(value)) and self.low <= int(value) <= self.high):
            span = "zero or more" if self.high == math.inf else f"from {self.low} to {self.high:,}"
            raise InputError(f"The {self.name} must be {span}, not {str(value)[:40] or 'blank'}.")
        return int(value)


WIDTH = WholeNumber("width", 1, 1_000_000)
SEED = WholeNumber("seed", 0)
OPENER = Parameter("opener")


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
