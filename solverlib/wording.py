"""Wording that messages of every layer share."""

from dataclasses import dataclass


def plural(number: int, noun: str, nouns: str = "") -> str:
    """Such as `1 answer` or `2,309 answers`."""
    return f"{number:,} {noun if number == 1 else nouns or noun + 's'}"


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


@dataclass(frozen=True)
class Noun:
    one: str
    many: str

    def count(self, number: int) -> str:
        """Such as `1 guess` or `6 misses`."""
        return plural(number, self.one, self.many)


def percent(chance: float) -> str:
    """A chance in few digits, never rounded to impossible or certain."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.99 < chance < 1:
        return ">99%"
    return f"{chance:.1%}" if 0 < chance < 0.0995 else f"{chance:.0%}"
