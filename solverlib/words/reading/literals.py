"""Find the arrays and objects in JavaScript, TypeScript or Python source. Nothing is run."""

import re
from dataclasses import dataclass, field
from typing import Any

from solverlib.errors import InputError

MAX_DEPTH = 32
MAX_TOKENS = 3_000_000

_TOKEN = re.compile(
    r"""(?P<comment>//[^\n]*|\#[^\n]*|/\*.*?(?:\*/|\Z))
    |(?P<string>\"\"\".*?(?:\"\"\"|\Z)|'''.*?(?:'''|\Z)|`[^`]*+`?
        |"(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?)
        (?P<split>\s*+\.(?:(?:trim|strip)\(\)\s*+\.)?split(?:lines)?\([^()\n]{0,20}\))?
    |(?P<number>-?\d[\d_]*+(?:\.\d++)?(?:[eE][-+]?\d++)?)
    |(?P<name>[\w$]++)
    |(?P<sign>[][(){}:=,;])""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\(?:u\{(\w{1,5})\}|u(\w{4})|x(\w{2})|U(\w{8})|(.))", re.DOTALL)
_DECLARED_NAME = re.compile(r"([\w$]+)\s*(?::[^=\n]*)?$")


@dataclass
class _Bracket:
    """An open bracket, the values found in it so far, and the key of the next one."""

    sign: str
    is_bare_call: bool = False
    named: dict[str, Any] = field(default_factory=dict)
    values: list[Any] = field(default_factory=list)
    key: str | None = None

    def add(self, value: Any) -> None:
        if self.key is None:
            self.values.append(value)
        else:
            self.named[self.key], self.key = value, None

    def close(self) -> Any:
        if self.named and self.sign != "[":
            return self.named
        if self.sign == "(" and len(self.values) == 1:
            return self.values[0]
        return [] if self.is_bare_call else self.values


def too_deep(name: str) -> InputError:
    """The error for arrays and objects nested beyond the limit."""
    return InputError(f"{name} is nested more than {MAX_DEPTH} levels deep, which is the limit.")


def find_literals(source: str, name: str) -> dict[str, Any]:
    """The arrays and objects of a source file, by the names that they are given."""
    stack = [_Bracket("{")]
    last_name: str | None = None
    for number, token in enumerate(_TOKEN.finditer(source)):
        if number > MAX_TOKENS:
            raise InputError(f"{name} is too long to read as code. Save it as JSON or plain lines.")
        top, sign = stack[-1], token["sign"]
        if token["string"]:
            text = _string_value(token["string"])
            top.add(
                re.split(r"[\s,;|]+", text.strip(), maxsplit=MAX_TOKENS) if token["split"] else text
            )
        elif token["number"]:
            top.add(float(token["number"].replace("_", "")))
        elif sign in ("[", "(", "{"):
            is_call = sign == "(" and last_name is not None
            stack.append(_Bracket(sign, is_bare_call=is_call and top.key is None))
            if len(stack) > MAX_DEPTH + 1:
                raise too_deep(name)
        elif sign in ("]", ")", "}") and len(stack) > 1:
            if value := stack.pop().close():
                stack[-1].add(value)
        elif sign == ":" and top.sign == "{" and len(stack) > 1:
            top.key = last_name or (_key_text(top.values.pop()) if top.values else None)
        elif sign == "=":
            line = source[max(0, token.start() - 200) : token.start()].rpartition("\n")[2]
            declared = _DECLARED_NAME.search(line)
            top.key = declared[1] if declared else None
        elif sign in (",", ";"):
            top.key = None
        last_name = token["name"]
    if len(stack) > 1:
        raise InputError(f"{name} is cut short or damaged: a {stack[-1].sign} is never closed.")
    unnamed = {f"array {number}": each for number, each in enumerate(stack[0].values, 1)}
    found = stack[0].named | unnamed
    return {key: value for key, value in found.items() if isinstance(value, list | dict)}


def _key_text(key: Any) -> str:
    return f"{key:g}" if isinstance(key, float) else str(key)


def _string_value(token: str) -> str:
    quotes = 3 if token.startswith(('"""', "'''")) else 1
    text = token[quotes:-quotes]
    return _ESCAPE.sub(_unescape, text) if "\\" in text else text


def _unescape(escape: re.Match[str]) -> str:
    if plain := escape[5]:
        return {"n": "\n", "r": "\r", "t": "\t"}.get(plain, plain)
    try:
        return chr(int(next(filter(None, escape.groups())), 16))
    except (ValueError, OverflowError):
        return escape[0]
