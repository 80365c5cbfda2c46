"""Programs written against the release. `calls.json` holds what each one gave."""

import io
import json

import solverlib
from solverlib import (
    Contender,
    Progress,
    difficulty,
    load_game,
    rank_openers,
    read_tree,
    read_words,
    review,
    simulate,
    suggest,
    table,
    write_tree,
)
from tests.release.surface import FIXTURES, python

WORDS = FIXTURES / "words.txt"
SEVEN = ["deed", "even", "eyes", "heel", "mere", "peep", "star"]
TRAP = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]
SPANISH = "Árbol, avión, avion, niños, ninos, sol"
TABLE = "en,pl,count\ncat,kot,3\nhouse,dom,9\nAnna,Ewa,1\n"
STRATEGIES = (
    "entropy expected-remaining minimax most-buckets positional letter-frequency "
    "letter-frequency-live random lookahead optimal"
)
HANGMAN_STRATEGIES = "fewest-misses entropy letter-frequency lookahead optimal most-wins"

_SUGGESTION = (
    "guess score is_candidate entropy expected_remaining buckets largest_bucket expected_guesses "
    "can_lose hit_chance"
)
_RESULT = (
    "label strategy opener total mean weighted_mean worst failures distribution seconds proven "
    "opener_proven stopped lower_bound"
)
_REGISTERING = """
import json, sys, pathlib, solverlib
game, seen = solverlib.load_game(pathlib.Path(sys.argv[1])), []
solverlib.register_strategy("mine", lambda sizes: seen.append(sizes) or -sizes[0])
first = solverlib.suggest(game, strategy="mine", top=1).suggestions[0].guess
solverlib.register_strategy(
    name="mine", score=lambda sizes: sum(size**3 for size in sizes), explanation="E.", origin="O"
)
games = [game, solverlib.load_game(kind="nerdle", length=5)]
totals = [solverlib.simulate(each, "mine")[0].total for each in games]
are_lists = all(type(s) is list and s and s == sorted(s, reverse=True) for s in seen)
print(json.dumps([first, totals, are_lists]))
"""


def outcome(name):
    """A call's value as JSON holds it, or the public classes of its error."""
    try:
        value = CALLS[name]()
    except solverlib.GuesslabError as error:
        kinds = [solverlib.InputError, solverlib.NoSolutionError, solverlib.CancelledError]
        classes = [kind.__name__ for kind in (*kinds, ValueError) if isinstance(error, kind)]
        return {"raises": classes, "has_message": bool(str(error))}
    return json.loads(json.dumps(value, default=lambda number: number.item()))


def small(**rules):
    return load_game(WORDS, **rules)


def nerdle(**rules):
    return load_game(kind="nerdle", **{"length": 5} | rules)


def hangman(**rules):
    return small(kind="hangman", **rules)


def pick(thing, names):
    return {name: getattr(thing, name) for name in names.split()}


def advised(game, moves=(), top=2, **options):
    advice = suggest(game, moves, top=top, **options)
    return pick(advice, "remaining fallback solved left approximate") | {
        "warnings": list(advice.warnings),
        "candidates": list(advice.candidates[:8]),
        "suggestions": [pick(each, _SUGGESTION) for each in advice.suggestions],
    }


def played(*arguments, **options):
    return [
        pick(result, _RESULT)
        | {name: list(getattr(result, name)[-4:]) for name in ("answers", "costs", "failed")}
        | {"moves": [list(move) for move in result.moves(result.answers[-1])]}
        for result in simulate(*arguments, **options)
    ]


def ranked(*arguments, **options):
    openers = rank_openers(*arguments, **options)
    return [pick(each, "opener total mean worst failures proven") for each in openers]


def reviewed(*arguments, **options):
    found, names = (
        review(*arguments, **options),
        "guess feedback remaining best_guess inaccuracy luck",
    )
    moves = [pick(move, names) for move in found.moves]
    return pick(found, "guesses_used par won unlisted width inaccuracy luck") | {"moves": moves}


def rated(game, *places, **options):
    ratings = difficulty(game, **options)
    return [pick(ratings[place], "word cost band guesses") for place in (0, -1, *places)]


def drawn(game, *arguments, **options):
    return [each.word for each in difficulty(game).draw(*arguments, **options)]


def read(source, length_played=None, **options):
    reading = read_words(source, **options)
    lines = list(reading.report.lines())
    return {
        "words": suggest(load_game(reading, length=length_played)).candidates,
        "has_lexicon": reading.lexicon is not None,
        "has_report": bool(lines) and all(isinstance(line, str) for line in lines),
    }


def contenders():
    plain, named = Contender("minimax"), Contender("entropy", opener="watch", label="Mine")
    strategy, opener, label = named
    as_tuple = [isinstance(named, tuple), strategy, opener, label, named[1], named._asdict(), plain]
    entrants = [plain, named, named._replace(label=None), "positional"]
    return [as_tuple, played(small(), entrants, opener="light")]


def trees():
    game = small()
    text = write_tree(simulate(game, "minimax", opener="watch")[0].tree)
    tree = read_tree(game, (FIXTURES / "tree.txt").read_bytes())
    return {
        "text": text == (FIXTURES / "tree.txt").read_text("utf-8"),
        "read": [pick(each, "total opener") for each in (tree, read_tree(game, content=text))],
        "suggests": suggest(game, strategy=tree).suggestions[0].guess,
        "plays": played(game, [tree, Contender(tree, label="Kept")]),
    }


def tabled():
    results = [
        *simulate(small(weighted=True), ["entropy", "minimax"]),
        *simulate(small(), "random"),
    ]
    frame, spec = table(results), solverlib.chart(results).to_json()
    names = "label strategy opener total mean worst failures proven"
    return {name: frame[name].tolist() for name in names.split()} | {
        "weighted_mean": frame["weighted_mean"].tolist()[:2],
        "seconds": float(frame["seconds"].sum()),
        "charted": [result.label in spec for result in results],
        "one": len(table(results[0])),
    }


def watched():
    progress = Progress()
    before = [float(progress.fraction), progress.note, progress.cancelled]
    simulate(small(), "entropy", cache=False, progress=progress)
    after = [0 < progress.fraction <= 1, isinstance(progress.note, str), progress.cancelled]
    return [before, after, cancelled().cancelled]


def cancelled():
    progress = Progress()
    progress.cancel()
    return progress


def registered():
    # Nothing public takes a strategy away again, so other tests would meet it.
    process = python("-c", _REGISTERING, str(WORDS))
    assert process.returncode == 0, process.stderr
    return json.loads(process.stdout)


def running():
    return {"workers": 1, "cache": False, "progress": Progress()}


def lengths():
    return [load_game([*SEVEN, *TRAP], kind="hangman", length=length) for length in (4, 5)]


CALLS = {
    "suggest default": lambda: advised(load_game(), ["slate:bybbb"]),
    "suggest top": lambda: len(suggest(small()).suggestions),
    "suggest original": lambda: advised(load_game("wordle-original"), [("salet", "bbbbb")]),
    "suggest hard": lambda: advised(load_game(mode="hard"), ["slate:bybbg"]),
    "suggest ultra": lambda: advised(load_game(mode="ultra"), ["slate:bybbg"]),
    "suggest warned": lambda: advised(load_game(mode="hard"), ["slate:bybbg", "corny:bbbbb"]),
    "suggest fallback": lambda: advised(load_game(), ["cares:bgggg"]),
    "suggest solved": lambda: advised(small(), ["watch:ggggg"]),
    "suggest trap": lambda: advised(load_game(TRAP), strategy="optimal"),
    "suggest opener": lambda: advised(small(), opener="watch", exact=False, **running()),
    "suggest width": lambda: advised(small(), strategy="lookahead", width=2, top=5),
    "suggest seed": lambda: advised(small(), strategy="random", seed=7),
    "suggest weighted": lambda: advised(small(weighted=True)),
    "suggest common": lambda: advised(load_game("polish", length=4, common=50)),
    "suggest common all": lambda: advised(load_game(common="all"), ["slate:bybbg"]),
    "suggest guesses": lambda: advised(load_game(TRAP, guesses=["clamp", "blimp"])),
    "suggest candidates only": lambda: advised(load_game(candidates_only=True), ["slate:bybbg"]),
    "suggest mapping": lambda: advised(load_game({"catch": 1, "hatch": 81}, weighted=True)),
    "suggest folded": lambda: advised(load_game(SPANISH.split(", "), language="es")),
    "suggest unfolded": lambda: advised(load_game(SPANISH.split(", "), language="es", fold=False)),
    "suggest nerdle": lambda: advised(nerdle(), ["1+2=3:bgbgb"]),
    "suggest nerdle 8": lambda: advised(
        load_game(kind="nerdle"), ["52-34=18:bpbbbgpb"], strategy="entropy"
    ),
    "suggest hangman": lambda: advised(load_game(kind="hangman"), ["e:bgbbg", "t:bbbbb"]),
    "suggest most wins": lambda: advised(
        load_game(["abc", "abd", "aef", "egh"], kind="hangman", max_misses=1), strategy="most-wins"
    ),
    **{
        f"suggest setter {setter}": lambda setter=setter: advised(hangman(setter=setter))
        for setter in ("uniform", "common", "rare")
    },
    "suggest past list": lambda: advised(hangman(setter="learned", past_words=["fuzzy", "jazzy"])),
    "suggest past text": lambda: advised(hangman(past_words="fuzzy jazzy fuzzy")),
    "suggest past path": lambda: advised(hangman(past_words=FIXTURES / "past.txt")),
    "simulate strategies": lambda: played(small(), STRATEGIES.split()),
    "simulate original": lambda: played(load_game("wordle-original"), "entropy"),
    "simulate shipped": lambda: played(load_game("wordle-original"), "optimal", opener="salet"),
    "simulate shipped hard": lambda: played(load_game(mode="hard"), "optimal"),
    "simulate hard": lambda: played(small(mode="hard", max_guesses=3), **running()),
    "simulate weighted": lambda: played(small(weighted=True, common=40)),
    "simulate width seed": lambda: played(small(), ["lookahead", "random"], width=1, seed=7),
    "simulate secrets": lambda: played(small(common=40), secrets=["watch", "fuzzy", "qajaq"]),
    "simulate nerdle": lambda: played(nerdle()) + played(nerdle(length=6), "entropy"),
    "simulate exact order": lambda: played(nerdle(commutative=False), "entropy"),
    "simulate nerdle secrets": lambda: played(nerdle(), "entropy", secrets="1+2=3 9-1=8"),
    "simulate hangman": lambda: played(
        load_game(SEVEN, kind="hangman", max_misses=2), HANGMAN_STRATEGIES.split()
    ),
    "simulate setter": lambda: played(hangman(setter="rare")),
    "simulate lengths": lambda: played(lengths()),
    "contenders": contenders,
    "trees": trees,
    "table and chart": tabled,
    "progress": watched,
    "register_strategy": registered,
    "openers words": lambda: ranked(small(), ["watch", "light", "fuzzy"], **running()),
    "openers leading": lambda: ranked(small(), strategy="minimax", leading=5, top=3),
    "openers optimal": lambda: ranked(nerdle(), strategy="optimal", leading=None, top=2),
    "openers width": lambda: ranked(small(), strategy="lookahead", width=1, leading=2),
    "openers seed": lambda: ranked(small(), strategy="random", seed=7, leading=2),
    "openers failures": lambda: ranked(small(mode="hard", max_guesses=4), leading=12),
    "openers order": lambda: [
        f"{each.opener} {each.total} {each.failures}"
        for each in rank_openers(small(mode="hard", max_guesses=4), leading=None)
    ],
    "openers shipped": lambda: ranked(load_game("wordle-original"), strategy="optimal", top=2),
    "review": lambda: reviewed(load_game("wordle-original"), "cigar", ["adieu", "train", "cigar"]),
    "review lost": lambda: reviewed(small(), "watch", ["light", "batch"], width=2, **running()),
    "review unlisted": lambda: reviewed(small(common=40), "fuzzy", ["watch", "fuzzy"]),
    "review nerdle": lambda: reviewed(nerdle(), "2+7=9", ["1+2=3", "7+2=9"]),
    "difficulty": lambda: rated(small(), "watch", **running()),
    "difficulty opener": lambda: rated(small(), strategy="lookahead", opener="watch", width=1),
    "difficulty seed": lambda: rated(small(), strategy="random", seed=7),
    "difficulty lengths": lambda: rated(lengths(), "peep", "watch"),
    "draw": lambda: drawn(small(), 4, "hard", seed=3),
    "draw length": lambda: drawn(lengths(), 3, None, length=4, seed=1),
    "draw common": lambda: [
        drawn(load_game(kind="hangman", common="all"), 3, "easy", common=common, seed=1)
        for common in (True, False)
    ],
    "draw offensive": lambda: [
        sorted(drawn(load_game(["shit", "star"], kind="hangman"), 2, allow_offensive=allow))
        for allow in (False, True)
    ],
    "read text": lambda: read(SPANISH, language="es", name="mine", progress=Progress()),
    "read unfolded": lambda: read(SPANISH, language="es", fold=False),
    "read length": lambda: read(SPANISH, 3, length=3),
    "read bytes": lambda: read("żółty\nksiąg\n".encode("iso-8859-2"), encoding="iso-8859-2"),
    "read hinted": lambda: read(FIXTURES / "cp1250.txt", language="pl"),
    "read open file": lambda: read(io.BytesIO("żółty\nksiąg\n".encode("utf-16"))),
    "read column": lambda: [read(TABLE, column=column) for column in ("pl", 2)],
    "read drop names": lambda: read(TABLE, column="pl", drop_names=True),
    "error list": lambda: load_game("no-such-list"),
    "error mode": lambda: load_game(mode="harder"),
    "error empty": lambda: read_words(b""),
    "error feedback": lambda: suggest(small(), ["watch:gg"]),
    "error impossible": lambda: suggest(small(), ["watch:ggggy"]),
    "error nothing fits": lambda: suggest(load_game(TRAP), ["watch:bbbbb"]),
    "error strategy": lambda: simulate(small(), "no-such-strategy"),
    "error built-in name": lambda: solverlib.register_strategy("entropy", max),
    "error no tree": lambda: simulate(load_game(TRAP), "optimal"),
    "error bad tree": lambda: read_tree(load_game(TRAP), "batch\nbatch,catch\n"),
    "error cancelled": lambda: simulate(small(), "entropy", cache=False, progress=cancelled()),
}
