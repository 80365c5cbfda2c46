"""Bytes to a word list: decoding, file forms, letter rules and the built-in lists."""

from solverlib.words.builtin import BUILTIN_LISTS, BuiltinList, builtin_list, offensive_words
from solverlib.words.languages import LANGUAGES, PLAIN, Language, language_for
from solverlib.words.lexicon import Lexicon
from solverlib.words.tiles import split_tiles
from solverlib.words.word_list import WordList

__all__ = [
    "BUILTIN_LISTS",
    "LANGUAGES",
    "PLAIN",
    "BuiltinList",
    "Language",
    "Lexicon",
    "WordList",
    "builtin_list",
    "language_for",
    "offensive_words",
    "split_tiles",
]
