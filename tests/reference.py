"""The rules in plain, slow Python that shares no code with the library, to hold it against."""

import math
import re
from collections import defaultdict
from functools import cache


def feedback(guess, answer):
    colours = ["b"] * len(guess)
    unused = list(answer)
    for tile, letter in enumerate(guess):
        if letter == answer[tile]:
            colours[tile] = "g"
            unused.remove(letter)
    for tile, letter in enumerate(guess):
        if colours[tile] == "b" and letter in unused:
            colours[tile] = "y"
            unused.remove(letter)
    return "".join(colours)


def signed_terms(equation):
    """`12/3-2=2` as [("+", ["*12", "/3"]), ("-", ["*2"])]."""
    terms = re.findall(r"([+-])([^+-]+)", "+" + equation.split("=")[0])
    return sorted((sign, sorted(re.findall(r"[*/]\d+", "*" + term))) for sign, term in terms)


@cache
def commutative_feedback(guess, answer):
    wins = signed_terms(guess) == signed_terms(answer)
    return "g" * len(answer) if wins else feedback(guess, answer)


def letter_feedback(letter, answer):
    return "".join("g" if tile == letter else "b" for tile in answer)


def is_win(colours):
    return set(colours) == {"g"}


def is_legal(guess, earlier, colours, mode, rule=feedback):
    """Whether a guess may follow the earlier one, which got these colours."""
    if mode == "normal":
        return True
    if mode == "ultra":
        return rule(earlier, guess) == colours
    greens = [tile for tile, colour in enumerate(colours) if colour == "g"]
    shown = [letter for letter, colour in zip(earlier, colours, strict=True) if colour != "b"]
    keeps_greens = all(guess[tile] == earlier[tile] for tile in greens)
    return keeps_greens and all(guess.count(letter) >= shown.count(letter) for letter in shown)


def buckets(guess, candidates, rule=feedback):
    found = defaultdict(tuple)
    for candidate in candidates:
        found[rule(guess, candidate)] += (candidate,)
    return dict(found)


def figures(guess, candidates, rule=feedback, weights=None):
    """The one-step figures. With weights, a word counts as so many copies of itself."""
    copies = [word for word in candidates for _ in range(weights[word] if weights else 1)]
    split = buckets(guess, copies, rule)
    sizes = [len(words) for colours, words in split.items() if not is_win(colours)]
    return {
        "is_candidate": len(sizes) < len(split),
        "entropy": math.log2(len(copies)) - sum(c * math.log2(c) for c in sizes) / len(copies),
        "expected_remaining": sum(size**2 for size in sizes) / len(copies),
        "buckets": len(split),
        "largest_bucket": max(sizes, default=0),
    }


def ranking(strategy, guesses, candidates, rule=feedback, weights=None):
    """The guesses as a one-step strategy orders them."""

    def key(guess):
        own = figures(guess, candidates, rule, weights)
        score = {
            "entropy": -round(own["entropy"], 7),
            "expected-remaining": own["expected_remaining"],
            "minimax": own["largest_bucket"],
            "most-buckets": -own["buckets"],
        }[strategy]
        return score, not own["is_candidate"], -own["buckets"], own["expected_remaining"], guess

    return sorted(guesses, key=key)


def least_total(
    answers, guesses, limit, mode="normal", rule=feedback, opener=None, candidates_only=False
):
    """The least total of any tree that wins every game within the limit, or infinity."""
    rule = cache(rule)

    @cache
    def best(candidates, legal, left):
        if left == 0:
            return math.inf
        if len(candidates) == 1:
            return 1
        pool = candidates if candidates_only else legal
        return min(after(guess, candidates, legal, left) for guess in pool)

    def after(guess, candidates, legal, left):
        total = len(candidates)
        for colours, words in buckets(guess, candidates, rule).items():
            if not is_win(colours):
                total += best(words, still_legal(legal, guess, colours), left - 1)
        return total

    @cache
    def still_legal(legal, guess, colours):
        return tuple(word for word in legal if is_legal(word, guess, colours, mode, rule))

    start = tuple(answers), tuple(guesses), limit
    return best(*start) if opener is None else after(opener, *start)


def _splits(words):
    """The buckets of each letter that tells some of the words apart."""
    splits = (buckets(letter, words, letter_feedback) for letter in set("".join(words)))
    return [split for split in splits if len(split) > 1]


@cache
def least_misses(words):
    if len(words) == 1:
        return 0
    return min(
        sum(least_misses(part) + len(part) * ("g" not in tiles) for tiles, part in split.items())
        for split in _splits(words)
    )


@cache
def most_wins(words, lives):
    if lives == 0:
        return 0
    if len(words) == 1:
        return 1
    return max(
        sum(most_wins(part, lives - ("g" not in tiles)) for tiles, part in split.items())
        for split in _splits(words)
    )


def fewest_misses_game(words, answer):
    """The letters that `fewest-misses` guesses."""
    guessed = []
    while len(words) > 1:
        untried = sorted(set("".join(words)) - set(guessed))
        letter = max(untried, key=lambda letter: sum(letter in word for word in words))
        words = buckets(letter, words, letter_feedback)[letter_feedback(letter, answer)]
        guessed.append(letter)
    return guessed
