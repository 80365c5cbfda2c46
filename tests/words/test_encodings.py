import pytest

from solverlib.errors import InputError
from solverlib.words import builtin_list, read_words


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("polish", "utf-8-sig"),
        ("polish", "utf-16"),
        ("polish", "utf-32"),
        ("polish", "cp1250"),
        ("polish", "iso8859-2"),
        ("english", "utf-16-be"),
        ("russian", "utf-16-le"),
        ("russian", "cp1251"),
        ("russian", "koi8-r"),
        ("russian", "cp866"),
        ("hindi", "utf-16-be"),
        ("turkish", "cp1254"),
        ("french", "cp1252"),
        ("french", "mac-roman"),
        ("german", "cp850"),
    ],
)
def test_encodings_are_told_without_a_language(name, encoding):
    words = builtin_list(name).words(5)[::7]
    assert read_words("\r\n".join(words).encode(encoding)).lexicon.words(5) == words


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("ШКОЛА КНИГА СЛОВО ВЕТЕР ГОРОД ОКЕАН", "cp1251"),
        ("שלום ילדים ספרים מחשב משפחה", "cp1255"),
        ("مدرسة كتاب جميلة سيارة حديقة", "cp1256"),
        ("사과 바나나 학교 사람 하늘 바다 나무 가방 친구 사랑", "cp949"),
    ],
)
def test_short_lists_in_other_scripts(text, encoding):
    assert read_words(text.encode(encoding)).lexicon == read_words(text).lexicon


def test_a_guess_is_reported_and_can_be_changed():
    data = "señor".encode("cp1252")
    report = read_words(data, language="es").report
    assert report.assumptions[0].startswith("Assumed the encoding cp1252, which gives señor.")
    assert read_words(data, language="pl").report.preview == ("seńor",)
    assert read_words(data, encoding="windows-1250").lexicon.words(5) == ("seńor",)


def test_one_bad_byte_spoils_only_its_word():
    reading = read_words("żółty\nmasło\n".encode() + b"ma\xffka")
    assert reading.lexicon.words(5) == ("masło", "żółty")
    assert reading.report.dropped[0].reason == "not valid in the encoding"


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("utf-8", "not valid utf-8"), ("nope", "no text encoding"), ("zlib", "no text encoding")],
)
def test_a_wrong_encoding_is_refused(encoding, cause):
    with pytest.raises(InputError, match=cause):
        read_words(b"se\xf1or", encoding=encoding)
