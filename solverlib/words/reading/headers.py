"""Tell a table's titles and header from its data."""

import re
from itertools import zip_longest

from solverlib.words.languages import LANGUAGES
from solverlib.words.reading.entries import Row, is_word
from solverlib.words.reading.numbers import is_label, is_number

_TOP_ROWS = 12
_WORD_HEADER = re.compile(
    r"((valid|possible|allowed|wordle|all|the)[ _]?)?"
    r"(words?|word[ _]?(list|form)|headword|lemma|terms?|tokens?|entry|entries|answers?|solutions?"
    r"|guess(es)?|text|palabras?|palavras?|mots?|wort|wörter|woord(en)?|parol[ae]|słow[oa]"
    r"|slow[oa]|wyrazy?|slov[oa]|слов[оа]|kelime(ler)?|sözcük|kata|शब्द|λέξη|מילה|كلمة|단어|ord"
    # Common words too, and so a header only with a capital.
    r"|(?-i:Hasł[oa]|Słówk[oa]|Vokabeln?|Begriff|Vocabulary|Vocablo|Termo|Termine|Heslo|Szó|Sana"
    r"|Gair|Paraula|Cuvânt|Riječ|Дума|Ответ|Lösung|Respuesta|Réponse)|単語|单词|词语|واژه|کلمه)",
    re.IGNORECASE,
)
_FREQUENCY_HEADER = re.compile(
    r"fr[eé][qck]|count|occurr|weight|prob|zipf|h[aä]e?ufig|anzahl|cz[eę]sto|liczba|частот"
    r"|sıklık|contagem|^(n|f|cnt|hits)$",
    re.IGNORECASE,
)
_COUNT_HEADER = re.compile(r"count|occurr|anzahl|liczba|contagem|^(n|cnt|hits)$", re.IGNORECASE)
_TEXT_HEADER = re.compile(
    r"meaning|definition|description|translation|category|part of speech|pos|clue|language|"
    + "|".join(each.name for each in LANGUAGES.values()),
    re.IGNORECASE,
)
_OTHER_NUMBER_HEADER = re.compile(
    r"rank|rang|index|length|letters|year|jahr|date|datum|chapter|[ck]ap[ií]t|chapitre|lesson|lektion"
    r"|level|(\b|_)(id|day|tag|no|nr|len|game|puzzle|number|unit|week|page|seite|rok)(\b|_)|#",
    re.IGNORECASE,
)


def names_words(cell: str) -> bool:
    """Whether a header cell is a usual name for the words, in one of many languages."""
    return bool(_WORD_HEADER.fullmatch(cell.rstrip(":")))


def names_frequencies(cell: str) -> bool:
    """Whether a header cell is a usual name for frequencies."""
    return bool(_FREQUENCY_HEADER.search(cell)) and not names_other_numbers(cell)


def names_counts(cell: str) -> bool:
    """Whether a header cell is a usual name for frequencies that are whole numbers."""
    return bool(_COUNT_HEADER.search(cell))


def names_other_numbers(cell: str) -> bool:
    """Whether a header cell names numbers that are no frequencies, such as ranks."""
    return bool(_OTHER_NUMBER_HEADER.search(cell))


def cell_at(row: Row, index: int) -> str:
    """A cell of a row that may be too short."""
    return row[index] if index < len(row) else ""


def numeric_columns(rows: list[Row]) -> list[int]:
    """The columns in which most filled cells are numbers."""
    columns = []
    for index, cells in enumerate(zip_longest(*rows, fillvalue="")):
        numbers = sum(map(is_number, cells))
        if numbers and numbers >= sum(map(is_label, cells[_TOP_ROWS:] or cells[-1:])):
            columns.append(index)
    return columns


def find_header(rows: list[Row]) -> tuple[Row, int]:
    """The header, which is empty if there is none, and the index of the first row of data."""
    if len(rows) < 2:
        return (rows[0], 1) if rows and _is_lone_header(rows[0]) else ([], 0)
    numeric = numeric_columns(rows) if max(map(len, rows)) > 1 else []
    top = rows[: min(_TOP_ROWS, len(rows) - 1)]
    labelled = [
        index
        for index, row in enumerate(top)
        if any(_labels_numbers(cell_at(row, column), row) for column in numeric)
        and not any(map(is_number, row))
    ]
    named = [index for index in labelled if any(map(names_words, rows[index]))]
    data = (n for n, row in enumerate(top) if any(map(is_word, row)) and any(map(is_number, row)))
    if labelled and (named or labelled[0] < next(data, _TOP_ROWS)):
        first = last = (named or labelled)[0]
        while last + 1 in labelled:
            last += 1
        return rows[first if named else last], last + 1
    for index, row in enumerate(top):
        if _is_named_header(row, rows[index + 1 :]):
            return row, index + 1
        if any(map(is_word, row)) and sum(map(bool, row)) >= sum(map(bool, rows[-1])):
            break
    return [], 0


def _labels_numbers(cell: str, row: Row) -> bool:
    """Whether a cell heads a numeric column: `count 2020` does, a stray `about 40` doesn't."""
    is_named = names_frequencies(cell) or any(map(names_words, row))
    return is_label(cell) and (is_named or not re.search(r"\d", cell))


def _is_lone_header(row: Row) -> bool:
    known = (names_words, names_frequencies, names_other_numbers, _TEXT_HEADER.fullmatch)
    are_names = all(any(names(cell) for names in known) for cell in row)
    return len(row) > 1 and are_names and any(map(names_words, row))


def _is_named_header(row: Row, below: list[Row]) -> bool:
    """Whether a row holds usual column names. `words` among words of its length is data."""
    cells = list(filter(None, row))
    names_text = len(cells) > 1 and any(map(_TEXT_HEADER.fullmatch, row))
    if not (names_text or any(map(names_words, row))) or any(map(is_number, row)):
        return False
    if len(cells) == 1:
        following = cell_at(below[0], row.index(cells[0]))
        in_order = cells[0] < following and cells[0].islower() == following.islower()
        return not (in_order and len(following) == len(cells[0]))
    lengths = {len(cell) for each in [row, *below] for cell in each if cell}
    is_as_wide = len(cells) <= 30 or len(row) == len(below[0]) == len(below[-1])
    return is_as_wide and (len(lengths) > 1 or all(map(names_words, cells)))
