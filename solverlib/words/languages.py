"""Each language's letter rules: case, folding, direction, special letters and code pages."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Any
from unicodedata import normalize

from solverlib.errors import InputError

Pairs = tuple[tuple[str, str], ...]

_ACCENTS = re.compile("[\u0300-\u036f]")
_LANGUAGE_TAG = re.compile(r"([a-z]{2,20})(?:[-_.@][a-z0-9]+)*")
_ANY_VOWELS = "aeiouàáâãäåæąăāèéêëęěēėìíîïıīòóôõöøőœùúûüůűūаеёиоуыэюяєіїαεηιουωάέήίόύώ"

# The legacy encodings in use for each group of languages, the commonest first.
_CODE_PAGES = {
    "ca da de en es fi fr id is it nb nl no pt sv": ("cp1252", "mac-roman", "cp850", "iso8859-15"),
    "bs cs hr hu pl ro sk sl": ("cp1250", "iso8859-2", "cp852"),
    "et lt lv": ("cp1257", "iso8859-4"),
    "tr": ("cp1254", "cp857"),
    "bg ru": ("cp1251", "koi8-r", "cp866", "iso8859-5"),
    "uk": ("cp1251", "koi8-u", "cp866", "iso8859-5"),
    "el": ("cp1253", "iso8859-7"),
    "he": ("cp1255",),
    "ar fa": ("cp1256", "iso8859-6"),
    "ko": ("cp949",),
    "ja": ("cp932", "euc-jp"),
    "zh": ("gb18030", "big5"),
}
_CODE_PAGES_OF = {code: pages for codes, pages in _CODE_PAGES.items() for code in codes.split()}
_ANY_CODE_PAGES = tuple(dict.fromkeys(page for pages in _CODE_PAGES.values() for page in pages))


@dataclass(frozen=True)
class Language:
    """The letter rules of a language. The code is empty for the plain rules."""

    code: str
    name: str
    folds: bool = True
    right_to_left: bool = False
    special_letters: tuple[str, ...] = field(default=(), repr=False)
    vowels: str = field(default=_ANY_VOWELS, repr=False)
    default_length: int = field(default=5, repr=False)
    has_dotless_i: bool = field(default=False, repr=False)
    folds_all_accents: bool = field(default=False, repr=False)
    folded_letters: Pairs = field(default=(), repr=False)
    ligatures: Pairs = field(default=(), repr=False)
    code_pages: tuple[str, ...] = field(default=_ANY_CODE_PAGES, repr=False)

    @property
    def merges_spellings(self) -> bool:
        """Whether two spellings can be one word."""
        return self.folds and bool(self.folds_all_accents or self.folded_letters)

    @property
    def rules_id(self) -> str:
        """The rules' identifier in digests: the code, plus `+fold` if spellings merge."""
        return f"{self.code}+fold" if self.merges_spellings else self.code

    def lower(self, text: str) -> str:
        """The text trimmed, composed and in lower case."""
        text = text.strip()
        if self.has_dotless_i:
            text = normalize("NFC", text).replace("I", "ı").replace("İ", "i")
        return normalize("NFC", text.lower())

    def spelling(self, text: str) -> str:
        """The form to display: lower case, with the same number of tiles as `fold` gives."""
        return _replace_each(self.lower(text), self.ligatures if self.folds else ())

    def fold(self, text: str) -> str:
        """The form used in play: lower case, with the language's foldings applied."""
        text = self.spelling(text)
        if not self.folds or text.isascii():
            return text
        if self.folds_all_accents:
            text = normalize("NFC", _ACCENTS.sub("", normalize("NFD", text)))
        return _replace_each(text, self.folded_letters)

    def upper(self, text: str) -> str:
        """Capitals for display. A letter with no capital of its own, such as ß, stays as it is."""
        if self.has_dotless_i:
            text = text.replace("i", "İ").replace("ı", "I")
        return text.upper() if text.isascii() else "".join(map(_capital, text))


def _replace_each(text: str, pairs: Pairs) -> str:
    # On a whole dictionary this is several times quicker than str.translate.
    for old, new in pairs:
        text = text.replace(old, new)
    return text


def _capital(letter: str) -> str:
    capital = letter.upper()
    return capital if capital.lower() == letter or letter == "ς" else letter


def _language(
    code: str, name: str, special: str = "", vowels: str = _ANY_VOWELS, **rules: Any
) -> Language:
    rules["code_pages"] = _CODE_PAGES_OF.get(code, _ANY_CODE_PAGES)
    return Language(code, name, special_letters=tuple(special), vowels=vowels, **rules)


def _folding(letters: str, into: str) -> dict[str, Any]:
    return {"folded_letters": tuple(zip(letters, into, strict=True))}


_ALL_ACCENTS: dict[str, Any] = {
    "folds_all_accents": True,
    "ligatures": (("œ", "oe"), ("æ", "ae"), ("ĳ", "ij")),
}

PLAIN = Language("", "Plain")

_LANGUAGES = (
    _language("en", "English", "", "aeiou"),
    _language(
        "ar",
        "Arabic",
        "ابتثجحخدذرزسشصضطظعغفقكلمنهويءةؤئأإآى",
        "اويأإآى",
        right_to_left=True,
        **_folding("أإآى", "اااي"),
    ),
    _language("de", "German", "äöüß", "aeiouäöü"),
    _language(
        "el",
        "Greek",
        "αβγδεζηθικλμνξοπρστυφχψωάέήίόύώϊϋΐΰς",
        "αεηιουωάέήίόύώϊϋΐΰ",
        folds_all_accents=True,
        **_folding("ς", "σ"),
    ),
    _language("es", "Spanish", "ñáéíóúü", "aeiouáéíóúü", **_folding("áéíóúü", "aeiouu")),
    _language("fr", "French", "àâçéèêëîïôùûüÿœæ", "aeiouyàâéèêëîïôùûüÿœæ", **_ALL_ACCENTS),
    _language(
        "he",
        "Hebrew",
        "אבגדהוזחטיכלמנסעפצקרשתךםןףץ",
        "אהוי",
        right_to_left=True,
        **_folding("ךםןףץ", "כמנפצ"),
    ),
    _language("hi", "Hindi", "", "अआइईउऊऋएऐओऔािीुूृेैोौ", default_length=3),
    _language("id", "Indonesian", "", "aeiou"),
    _language("it", "Italian", "àèéìòù", "aeiouàèéìòù", **_ALL_ACCENTS),
    _language("ko", "Korean", "", ""),
    _language("nl", "Dutch", "éèëïöü", "aeiouéèëïöü", **_ALL_ACCENTS),
    _language("pl", "Polish", "ąćęłńóśźż", "aeiouyąęó"),
    _language("pt", "Portuguese", "áàâãçéêíóôõú", "aeiouáàâãéêíóôõú", **_ALL_ACCENTS),
    _language(
        "ru", "Russian", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "аеёиоуыэюя", **_folding("ё", "е")
    ),
    _language("ta", "Tamil", "", "அஆஇஈஉஊஎஏஐஒஓஔாிீுூெேைொோௌ"),
    _language("tr", "Turkish", "çğıiöşüâîû", "aeıioöuüâîû", has_dotless_i=True),
    _language("uk", "Ukrainian", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "аеєиіїоуюя"),
)

LANGUAGES: Mapping[str, Language] = MappingProxyType({each.code: each for each in _LANGUAGES})
_BY_NAME = {each.name.lower(): each for each in (PLAIN, *_LANGUAGES)}


def language_for(code: str | None, *, fold: bool = True) -> Language:
    """The rules for a code (`pt`, `pt-BR`, `EN`) or an English name (`polish`).

    A code without rules of its own gets the plain ones and keeps its code.
    """
    language = _look_up(code.strip().lower()) if code and code.strip() else PLAIN
    return language if fold else replace(language, folds=False)


def _look_up(tag: str) -> Language:
    match = _LANGUAGE_TAG.fullmatch(tag)
    if not match:
        raise InputError(f"{tag[:40]!r} is not a language code. Use one such as en, pl or pt-BR.")
    code = match[1]
    return LANGUAGES.get(code) or _BY_NAME.get(code) or _language(code, code)
