"""The bounds on a word's length in tiles, and on the number of words of one length."""

MIN_LENGTH = 2
MAX_LENGTH = 30
MAX_WORDS_OF_A_LENGTH = 500_000
