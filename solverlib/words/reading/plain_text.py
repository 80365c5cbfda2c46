"""Read text files other than word lists: trees, equations and a setter's past words."""

import re

from solverlib.errors import InputError
from solverlib.words.languages import language_for
from solverlib.words.reading.decoding import decode
from solverlib.words.reading.unpacking import ByteSource, File, read_bytes

_COMMENT = re.compile("#.*")
_ENTRY = re.compile(r"""[^\s,;"'\[\]]+""")


def read_text(source: ByteSource, name: str, encoding: str | None, language_code: str) -> str:
    """The text, with no byte-order mark. Raises InputError if missing, too large or not text."""
    file = File(name, read_bytes(source, name))
    text = "".join(decode(file, encoding, language_for(language_code)).chunks())
    if "\0" in text or "\ufffd" in text:
        raise InputError(f"{name} is not text, or is damaged. Save it again as UTF-8.")
    return text


def read_entries(
    source: ByteSource, name: str, encoding: str | None = None, language_code: str = ""
) -> list[str]:
    """The entries in order, uncleaned and with repeats. Raises InputError if there are none."""
    text = read_text(source, name, encoding, language_code)
    if not (entries := _ENTRY.findall(_COMMENT.sub("", text))):
        raise InputError(f"{name} is empty.")
    return entries
