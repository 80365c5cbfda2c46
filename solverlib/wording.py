"""Wording that messages of every layer share."""


def plural(number: int, noun: str, nouns: str = "") -> str:
    """Such as `1 answer` or `2,309 answers`."""
    return f"{number:,} {noun if number == 1 else nouns or noun + 's'}"
