"""JSON and source code: find the collection that holds the words, and read it as a table."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Any

from solverlib.errors import InputError
from solverlib.words.reading.entries import Batch, Column, Entries, find_column, is_word
from solverlib.words.reading.headers import Row
from solverlib.words.reading.literals import MAX_DEPTH, find_literals, too_deep
from solverlib.words.reading.report import excerpt
from solverlib.words.reading.tables import SAMPLE_ROWS, read_table

MAX_VALUES = 5_000_000
MAX_COLLECTIONS = 1_000_000

_LEADING_COMMENTS = re.compile(r"(?:\s++|(?:#|//|```)[^\n]*+|/\*.*?\*/)*+", re.DOTALL)
_JSON_START = re.compile(r"""\[\s*+(?:["'\[{\]/#\d]|null|\Z)|\{""")
_DECLARATION = re.compile(
    r"""(?mx)^(?![ \t]*(?:\#|//))[ \t]*+
    (?: [\w$.]++[ ]*(?::[\w\[\]., |]++)?=                               # WORDS: list[str] =
      | [^\n]{0,2000}?\b(?:var|let|const)[ ]+[\w$]++[ ]*[:=,;][^\n]{0,2000}?(?<==)
      | export[ ]default
      | (?:[^\n]{0,200}\{[ ]*)?return(?=\s*\[)
    )\s*+
    (?: [\w.<> ]{0,40}[\[({] | \"\"\" | \'\'\' | ` | ["'][^\n]*["']\s*\.split )"""
)
_BATCH = 50_000


@dataclass(frozen=True)
class _Collection:
    path: str
    value: list[Any] | dict[str, Any]


def is_structured(head: str) -> bool:
    """Whether text that starts like this is JSON or source code."""
    return bool(_JSON_START.match(_skip_comments(head)) or _DECLARATION.search(head[:20_000]))


def read_structured(text: str, name: str, column: Column) -> Entries:
    """The entries of the largest collection of words, or of the one that `column` names."""
    form, root = _parse(text, name)
    _require_shallow(root, name)
    found = sorted(islice(_collections(root, ""), 1000), key=lambda each: -len(each.value))
    if not found:
        raise InputError(f"{name} is {form}, but holds no array or object of words.")
    if len(found) == 1:
        return _read_collection(form, found[0], column)
    paths = [excerpt(each.path) for each in found]
    if column is None or str(column).casefold() in map(str.casefold, paths):
        index, column_within = 0 if column is None else find_column(column, paths), None
    elif all(isinstance(each, str) for each in islice(found[0].value, 10)):
        index, column_within = find_column(column, paths), None
    else:
        index, column_within = 0, column
    entries = _read_collection(form, found[index], column_within)
    others = tuple(paths[:index] + paths[index + 1 :])[:20]
    if column is None:
        rivals = ", ".join(others)
        entries.assumptions.append(f"Assumed that the words are in {paths[0]}, not {rivals}.")
    return replace(entries, column=paths[index], other_columns=others + entries.other_columns)


def _skip_comments(text: str) -> str:
    comments = _LEADING_COMMENTS.match(text)
    return text[comments.end() :] if comments else text


def _parse(text: str, name: str) -> tuple[str, Any]:
    if text.count("[") + text.count("{") > MAX_COLLECTIONS or text.count(",") > MAX_VALUES:
        if re.search(rf"(?:[\[{{][^\[\]{{}}]*+){{{MAX_DEPTH + 1}}}", text[:20_000]):
            raise too_deep(name)
        raise InputError(
            f"{name} holds more than {MAX_VALUES:,} values or {MAX_COLLECTIONS:,} arrays and "
            "objects, which is the limit. Plain lines and CSV have no such limit."
        )
    if text.lstrip().startswith("```"):
        text = re.sub(r"(?m)^```.*", "", text)
    try:
        return "JSON", json.loads(text, parse_int=float)
    except RecursionError:
        raise too_deep(name) from None
    except ValueError:
        found = find_literals(text, name)
    if not _JSON_START.match(_skip_comments(text[:20_000])):
        return "source code", found
    values = list(found.values())
    return "JSON", values[0] if len(values) == 1 else values


def _require_shallow(root: Any, name: str) -> None:
    level = [root]
    for _ in range(MAX_DEPTH):
        children = chain.from_iterable(map(_children, level))
        level = [child for child in children if isinstance(child, list | dict)]
    if level:
        raise too_deep(name)


def _children(value: Any) -> Iterable[Any]:
    return value.values() if isinstance(value, dict) else value


def _collections(value: Any, path: str) -> Iterator[_Collection]:
    """The arrays, and the objects that are keyed by word, with the keys that lead to them."""
    if isinstance(value, list):
        if len(value) == 1 and _holds_a_list(value[0]):
            yield from _collections(value[0], path)
        elif any(isinstance(each, str | list | dict) for each in value):
            yield _Collection(path, value)
    elif isinstance(value, dict) and value:
        if _is_grouped(value):
            yield _Collection(path, list(chain.from_iterable(value.values())))
        elif records := _columns_as_records(value):
            yield _Collection(path, records)
        elif _is_keyed_by_word(value):
            yield _Collection(path, value)
        else:
            for key, child in value.items():
                yield from _collections(child, f"{path}.{key}" if path else key)


def _holds_a_list(value: Any) -> bool:
    return isinstance(value, list | dict) and any(
        isinstance(child, list) for child in _children(value)
    )


def _is_grouped(value: dict[str, Any]) -> bool:
    """Whether these are arrays of words filed by length or by first letter."""
    return all(
        isinstance(child, list) and (key.isdecimal() or len(key) == 1)
        for key, child in value.items()
    )


def _columns_as_records(value: dict[str, Any]) -> list[Any]:
    """The rows of an object that has an array of words and an equally long one of numbers."""
    if len(value) > 20 or not all(map(_is_column, value.values())):
        return []
    columns = [list(_children(each)) for each in value.values()]
    if {type(each[0]) for each in columns} != {str, float} or len(set(map(len, columns))) > 1:
        return []
    return [list(value), *map(list, zip(*columns, strict=True))]


def _is_column(value: Any) -> bool:
    """An array, or an object keyed by row number as pandas writes it."""
    return bool(value) and (isinstance(value, list) or (isinstance(value, dict) and "0" in value))


def _is_keyed_by_word(value: dict[str, Any]) -> bool:
    sizes = [len(each) if isinstance(each, list | dict) else 0 for each in value.values()]
    if not any(sizes):
        return True
    if len(value) > 20:
        return max(sizes) < len(value)
    shapes = {tuple(each) if isinstance(each, dict) else None for each in value.values()}
    return len(value) > 1 and len(shapes) == 1 and None not in shapes


def _read_collection(form: str, collection: _Collection, column: Column) -> Entries:
    value = collection.value
    if column is not None and str(column).casefold() == collection.path.casefold():
        column = None
    if isinstance(value, dict):
        return _read_object(form, value, column)
    records = [each for each in value[:SAMPLE_ROWS] if isinstance(each, list | dict)]
    if not records:
        if column is not None:
            find_column(column, [collection.path or "1"])
        starts = range(0, len(value), _BATCH)
        batches = (Batch(list(filter(None, map(_cell, value[at : at + _BATCH])))) for at in starts)
        return Entries(form, batches, [])
    if isinstance(records[0], list):
        rows = (list(map(_cell, each if isinstance(each, list) else [each])) for each in value)
        return read_table(form, rows, column)
    keys = _keys(records)
    return read_table(form, (_record(each, keys) for each in value), column, keys)


def _read_object(form: str, value: dict[str, Any], column: Column) -> Entries:
    sample = list(islice(value.values(), SAMPLE_ROWS))
    if keys := _keys(sample):
        rows = ([_cell(key), *_record(each, keys)] for key, each in value.items())
        return read_table(form, rows, column, ["key", *keys])
    are_numbers = any(isinstance(each, float) for each in sample)
    keys_are_words = any(map(is_word, islice(value, SAMPLE_ROWS)))
    header = ["word" if keys_are_words else "key", "frequency" if are_numbers else "value"]
    return read_table(form, ([_cell(k), _cell(v)] for k, v in value.items()), column, header)


def _keys(records: list[Any]) -> list[str]:
    keys = (key for each in records if isinstance(each, dict) for key in each)
    return list(dict.fromkeys(keys))[:100]


def _record(value: Any, keys: list[str]) -> Row:
    return [_cell(value.get(key)) for key in keys] if isinstance(value, dict) else []


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value.replace("\n", " ").strip()
    # The exponent leaves no doubt that the point is a decimal one.
    return f"{value:.17e}" if isinstance(value, float) else ""
