from solverlib.features.lists import letters
from solverlib.words import WordList

WORDS = WordList.of(["bee", "see", "sea", "tab"], ["zzz"])


def test_letter_frequencies_count_the_answers_only():
    rows = letters.letter_frequencies(WORDS).to_numpy().tolist()
    assert rows == [["e", 5, 0.75], ["a", 2, 0.5], ["b", 2, 0.5], ["s", 2, 0.5], ["t", 1, 0.25]]


def test_letters_by_position():
    frame = letters.letters_by_position(WORDS)
    assert frame[frame.position == 2].to_numpy().tolist() == [["a", 2, 1, 0.25], ["e", 2, 3, 0.75]]


def test_top_words_with_and_without_repeats():
    assert letters.top_words(WORDS, True, 2).to_numpy().tolist() == [["bee", 12], ["see", 12]]
    assert letters.top_words(WORDS, False).to_numpy().tolist() == [["sea", 9], ["tab", 5]]


def test_trap_families():
    families = letters.trap_families(WORDS).to_numpy().tolist()
    assert families == [["_ee", 2, "bee see"], ["se_", 2, "sea see"]]
