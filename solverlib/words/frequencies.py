"""Frequencies from wordfreq, for a list that has none of its own."""

from collections.abc import Sequence

from solverlib.caching import memoized
from solverlib.words.languages import LANGUAGES, Language
from solverlib.words.merging import fold_all

_SAME_LIST = {"bs": "sh", "hr": "sh", "sr": "sh", "no": "nb", "tl": "fil"}
# Spelled out, since every page asks and importing wordfreq takes a while. A test holds it true.
_COVERED = LANGUAGES.keys() - {"az", "cy"} | _SAME_LIST.keys()


def has_word_frequencies(language: Language) -> bool:
    """Whether wordfreq covers the language."""
    return language.code in _COVERED


def word_frequencies(spellings: Sequence[str], language: Language) -> list[float]:
    """Each spelling's uses in a billion words, with all that fold alike; 0 if it is unknown."""
    if not (spellings and has_word_frequencies(language)):
        return [0.0] * len(spellings)
    from wordfreq import cB_to_freq
    from wordfreq.preprocess import preprocess_text

    code = _SAME_LIST.get(language.code, language.code)
    # As wordfreq spells them: strasse, never straße.
    words = fold_all(preprocess_text("\n".join(spellings), code).split("\n"), language)
    totals = dict.fromkeys(words, 0.0)
    for centibels, band in enumerate(_bands(code, language)):
        for word in filter(totals.__contains__, band.split("\n")):
            totals[word] += round(cB_to_freq(-centibels) * 1e9)
    return [totals[word] for word in words]


def share_known(words: Sequence[str], code: str) -> float:
    """The share of these words that are in common use in a language; commoner ones break ties."""
    from wordfreq import available_languages, read_cBpack

    if not (path := available_languages("small").get(code)):
        return 0
    wanted = set(words)
    found = (len(wanted.intersection(band)) for band in read_cBpack(path))
    return sum(number * (1 - centibels / 1e4) for centibels, number in enumerate(found)) / len(
        wanted
    )


@memoized
def _bands(code: str, language: Language) -> list[str]:
    """The folded words of each frequency, joined: wordfreq's own cache holds 40 MB for good."""
    from wordfreq import available_languages, read_cBpack

    return [language.fold("\n".join(band)) for band in read_cBpack(available_languages()[code])]
