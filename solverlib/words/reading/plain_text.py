"""Files that are no word lists, decoded as those are: trees, equations, a setter's past words."""

import re

from solverlib.errors import InputError
from solverlib.words.reading.decoding import decode
from solverlib.words.reading.unpacking import ByteSource, File, read_bytes

_COMMENT = re.compile("#.*")
_ENTRY = re.compile(r"""[^\s,;"'\[\]]+""")


def read_text(source: ByteSource, name: str, encoding: str | None, language_code: str) -> str:
    """Raises InputError if the file is missing, too large or not text."""
    file = File(name, read_bytes(source, name))
    return "".join(decode(file, encoding, language_code).chunks()) if file.data else ""


def read_entries(
    source: ByteSource, name: str, encoding: str | None = None, language_code: str = ""
) -> list[str]:
    """The entries as they stand, with their repeats. Raises InputError if there are none."""
    text = read_text(source, name, encoding, language_code)
    if not (entries := _ENTRY.findall(_COMMENT.sub("", text))):
        raise InputError(f"{name} is empty.")
    return entries
