"""Guess a legacy code page by how much the text then looks like some language's words.

General detectors expect running prose, and mistake a sorted word list for another alphabet.
"""

import math
import re
from collections import Counter
from itertools import pairwise

_WESTERN = ("cp1252", "mac-roman", "cp850", "iso8859-15")
_CENTRAL = ("cp1250", "iso8859-2", "cp852")
_BALTIC = ("cp1257", "iso8859-4")
_CYRILLIC = ("cp1251", "koi8-r", "koi8-u", "cp866", "iso8859-5")

# Each language's code pages, and its letters beyond ASCII with the commonest first.
Profiles = dict[str, tuple[tuple[str, ...], str]]
_LATIN: Profiles = {
    "fr": (_WESTERN, "éèâêçîàôûïùëœü"),
    "es": (_WESTERN, "áíóéñúü"),
    "pt": (_WESTERN, "ãáçíéóêõúâôà"),
    "de": (_WESTERN, "äüößé"),
    "it": (_WESTERN, "àòìèéù"),
    "nl": (_WESTERN, "ëéïèöü"),
    "ca": (_WESTERN, "àéíóèòçïúü"),
    "sv": (_WESTERN, "äöåé"),
    "da": (_WESTERN, "øæåé"),
    "is": (_WESTERN, "ðáóíæöúþéý"),
    "pl": (_CENTRAL, "łąężóśćńź"),
    "cs": (_CENTRAL, "íáéěýřčžšůňúťďó"),
    "sk": (_CENTRAL, "áíýčéžšúťľóňôďäĺŕ"),
    "hu": (_CENTRAL, "éáöóőíüúű"),
    "hr": (_CENTRAL, "čšžćđ"),
    "ro": (_CENTRAL, "ăţşîâ"),
    "tr": (("cp1254", "cp857"), "ıüşçğöâîû"),
    "lt": (_BALTIC, "ėšųžąįūčę"),
    "lv": (_BALTIC, "āēīšūņļžķģč"),
    "et": (_BALTIC, "äõüöšž"),
}
_OTHER_SCRIPTS: Profiles = {
    "ru": (_CYRILLIC, "оаеинтрслвкпмудяыьзбгйчюхжшцщфёэъ"),
    "uk": (_CYRILLIC, "оаниівтерсклудмпязьбгчхцйюжшїєщфґ"),
    "el": (("cp1253", "iso8859-7"), "αοιετνρσκπμλςυηάίέόωγδήύχθφώβξζψϊϋΐΰ"),
    "el-unaccented": (("cp1253", "iso8859-7"), "αοιεστνρηκπυμλωγδχφθβξζψς"),
    "he": (("cp1255",), "יוהמלרתאבנשעדקםחכפסטגצןזףךץ"),
    "ar": (("cp1256", "iso8859-6"), "اليمونرتبةعدسفهكقأحجشطصىخإضزذثغئءظؤآ"),
}
_MULTIBYTE = {"ko": ["cp949"], "ja": ["cp932", "euc_jp"], "zh": ["gb18030", "big5"]}

# Log-likelihoods of one character.
_FOREIGN_LETTER, _NOT_A_LETTER, _POOR_FIT = -8.0, -12.0, -4.2
_CAPITAL, _OTHER_CASE, _CAPITAL_INSIDE_A_WORD = -0.1, -1.0, -6.0
_PUNCTUATION = "‘’“”„«»–—…\xa0"


def rank_code_pages(sample: bytes, language_code: str) -> list[str]:
    """The plausible code pages, best first. No two of them read the sample alike."""
    high = len(re.findall(rb"[\x80-\xff]", sample))
    in_runs = sum(map(len, re.findall(rb"[\x80-\xff]{3,}", sample)))
    beside_ascii = len(re.findall(rb"[a-zA-Z][\x80-\xff]|[\x80-\xff][a-zA-Z]", sample))
    profiles = _OTHER_SCRIPTS if in_runs > beside_ascii else _LATIN
    fits: dict[str, tuple[float, str]] = {}
    for code, (code_pages, letters) in profiles.items():
        for code_page in code_pages:
            text = sample.decode(code_page, "replace")
            # The user's language outweighs a better fit in another one, short of nonsense.
            fit = _fit(text, letters) / max(high, 1) + 2.0 * (code[:2] == language_code)
            fit -= 0.05 * code_pages.index(code_page)
            best, first_name = fits.get(text, (-math.inf, code_page))
            fits[text] = (max(fit, best), first_name)
    ranked = sorted(fits.values(), key=lambda each: -each[0])
    plausible = [name for fit, name in ranked[:5] if fit > ranked[0][0] - 4.0]
    if language_code in _MULTIBYTE or ranked[0][0] < _POOR_FIT:
        return _multibyte_encodings(sample, language_code, in_runs > high / 2) + plausible
    return plausible


def _fit(text: str, letters: str) -> float:
    total_weight = sum(1 / (rank + 4) for rank in range(len(letters)))
    likelihoods = {
        letter: -math.log((rank + 4) * total_weight) for rank, letter in enumerate(letters)
    }
    likelihoods["İ".lower()] = likelihoods.get("ı", _FOREIGN_LETTER)
    counts = Counter(text)
    capitals = sum(count for each, count in counts.items() if each.isupper())
    is_in_capitals = capitals > sum(count for each, count in counts.items() if each.islower())
    fit = 0.0
    for character, count in counts.items():
        if not character.isascii():
            could_be_meant = character.isalpha() or character in _PUNCTUATION
            unknown = _FOREIGN_LETTER if could_be_meant else _NOT_A_LETTER
            fit += count * likelihoods.get(character.lower(), unknown)
            fit += count * _CAPITAL * character.isupper()
            fit += count * _OTHER_CASE * (character.isupper() != is_in_capitals)
    inner_capitals = sum(a.islower() and b.isupper() for a, b in pairwise(text[:2000]))
    return fit + _CAPITAL_INSIDE_A_WORD * inner_capitals


def _multibyte_encodings(sample: bytes, language_code: str, is_likely: bool) -> list[str]:
    if not is_likely and language_code not in _MULTIBYTE:
        return []
    from charset_normalizer import from_bytes

    every = [name for names in _MULTIBYTE.values() for name in names]
    names = _MULTIBYTE.get(language_code, every)
    return [each.encoding for each in from_bytes(sample, cp_isolation=names, threshold=0.5)]
