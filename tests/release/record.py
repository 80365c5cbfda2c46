"""Has the release write the fixtures. From the top of this repository:

    git worktree add ../release 4d34382
    PYTHONPATH=../release:. .venv/bin/python -P -m tests.release.record

Run it only to add cases. It uses the release's own modules, and refuses any other commit. It ends
by naming the parts of links that could be ignored without a test noticing.
"""

import inspect
import json
import os
import re
import shutil
import subprocess
import tempfile
from urllib.parse import parse_qsl, urlencode

import solverlib
from solverlib import difficulty, load_game, read_words, review, simulate, suggest
from tests.release import calls
from tests.release.browsing import complaints, missing, open_link
from tests.release.calls import hangman, nerdle, small
from tests.release.surface import FIXTURES, ROOT, run

RELEASE = "4d34382"

WORDS = """about other which their there first would these click price state world music after video
where books links years order items group under games could great hotel store terms right local
those using phone forum based black check index being women today south pages found house photo
power while three total place think north posts media water since guide board white small times
sites level hours image title shall class still money every visit tools reply value press learn
print light might night sight tight fight batch catch hatch latch match patch watch fuzzy"""

# Each list with its language, whether it folds, and a guess and an answer whose feedback other
# letter rules would change.
UPLOADS = {
    "spanish": (
        "árbol 90\navión 70\navion 2\nniños 50\nlimón 9\ncañón 4\ncanon 3\nsalón 1\nsol 99\n",
        "es",
        True,
        "arbol",
        "cañón",
    ),
    "spanish unfolded": ("árbol avión avion limón cañón canon", "es", False, "canon", "cañón"),
    "hebrew": ("שָׁלוֹם שלום חֲלוֹם מָקוֹם מלכה יַלְדָּה", "he", True, "שלום", "שָׁלוֹם"),
    "ukrainian": ("ґанок ранок гроно їжаки книга життя м'ята", "uk", True, "гроно", "ґанок"),
    "welsh": (
        "llaeth llyfr llong ffordd chwech dydd cŵn gwŷdd gwydd",
        "cy",
        True,
        "llong",
        "gwŷdd",
    ),
    "no language": ("école ecole élève große niños Ileri", None, True, "ecole", "école"),
}

COMMANDS = """
words @words.txt --length 5
words @table.csv --column pl --drop-names
words @table.csv --column 1 --length all
words @cp1250.txt --encoding cp1250
words @cp1250.txt --language pl
words @spanish.txt --language es
words @spanish.txt --language es --no-fold
suggest slate:bybbb
--top 2 suggest slate:01002 --mode hard
suggest slate:⬛🟨⬜x🟩 --mode ultra --top 2
suggest slate:-🟦.b🟧 corny:bbbbb --mode hard --top 1
suggest slate:b🟪bbg --candidates-only --max-guesses 3 --top 2
suggest cares:bgggg --top 1
suggest watch:ggggg --list @words.txt
suggest --list @trap.txt --guesses wordle --top 2
suggest --list @trap.txt --strategy optimal --top 1
suggest --list @words.txt --common 8 --weighted --top 2
suggest --list @words.txt --common 8 --strategy lookahead --width 2
suggest --list @words.txt --common 8 --strategy random --seed 7 --top 2
suggest --list @words.txt --common 8 --opener watch --workers 1 --no-cache --top 2
suggest arbol:gbbgb --list @spanish.txt --language es --common all
suggest --game nerdle --length 5 1+2=3:bgbgb --top 2
suggest --game nerdle 52-34=18:bpbbbgpb --strategy entropy --top 1
suggest --game nerdle --length 6 -1+9=8:ppbbgp --strategy entropy --top 1
suggest --pattern _e___e --misses tnsrd --top 2
suggest --game hangman --pattern -ight --list @words.txt --setter rare --max-misses 3 --top 2
suggest --game hangman --pattern _atch --list @words.txt --past-words @past.txt --top 2
simulate --list wordle-original
simulate --list wordle-original --strategy optimal --opener salet
simulate --list @words.txt --strategy minimax --strategy random --seed 7 --opener watch
simulate --list @words.txt --mode hard --max-guesses 3 --weighted --workers 2 --no-cache
simulate --list @words.txt --strategy lookahead --width 1
simulate --list @words.txt --common 40 --secrets @trap.txt
simulate --game nerdle --length 5
simulate --game nerdle --length 5 --no-commutative --strategy optimal
simulate --game hangman --list @words.txt --setter common --max-misses 2
simulate --game hangman --list @spanish.txt --length all
openers --list @words.txt
openers watch light --list @words.txt --strategy minimax
openers --list @words.txt --mode hard --max-guesses 4 --leading 12
openers --game nerdle --length 5 --all --strategy optimal --top 1
verify @tree.txt --list @words.txt
verify @selby.txt --list @trap.txt --max-guesses 7
review --answer could slate doily could
review --answer watch light batch --list @words.txt --width 2 --mode hard
review --answer 2+7=9 1+2=3 7+2=9 --game nerdle --length 5
difficulty --list @trap.txt
difficulty watch light --list @words.txt --strategy minimax --opener about
difficulty --list @words.txt --band hard --draw 3 --seed 3
difficulty jazz --game hangman
difficulty --game hangman --list @spanish.txt --length all --band easy
suggest watch:bbbbb --list @trap.txt
simulate --list @trap.txt --strategy optimal
verify @tree.txt --list @words.txt --mode hard
suggest slate:gg
suggest slate:ggggy
suggest --no-such-option
simulate --strategy no-such-strategy
simulate --game nerdle --list wordle
words @no-such-file.txt
review slate
remove-list 00000000000000000000000000000000
no-such-command
"""


def write_inputs():
    counted = (f"{word} {10**6 // rank**2}\n" for rank, word in enumerate(WORDS.split(), 1))
    selby = [
        " ".join([*(f"{w} BGGGG{n}" for n, w in enumerate(calls.TRAP[:row], 1)), word])
        + f" GGGGG{row + 1}\n"
        for row, word in enumerate(calls.TRAP)
    ]
    texts = {
        "words.txt": "".join(counted),
        "trap.txt": "\n".join(calls.TRAP) + "\n",
        "past.txt": "watch\nwitch\nwatch\nfuzzy\n",
        "spanish.txt": UPLOADS["spanish"][0],
        "table.csv": calls.TABLE,
        "selby.txt": "".join(selby),
    }
    for name, text in texts.items():
        (FIXTURES / name).write_text(text, "utf-8")
    (FIXTURES / "cp1250.txt").write_bytes("żółty\nksiąg\nśnieg\nźrebi\n".encode("cp1250"))
    (result,) = simulate(small(), "minimax", opener="watch")
    (FIXTURES / "tree.txt").write_text(solverlib.write_tree(result.tree), "utf-8")


def write(name, cases):
    """One case a line."""
    lines = [json.dumps({key: case}, ensure_ascii=False)[1:-1] for key, case in cases.items()]
    (FIXTURES / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def arguments_of(thing):
    if isinstance(thing, type) and issubclass(thing, Exception):
        return None
    every = inspect.signature(thing).parameters.values()
    return {
        "positional": [each.name for each in every if each.kind != each.KEYWORD_ONLY],
        "keywords": [each.name for each in every if each.kind == each.KEYWORD_ONLY],
        "required": sum(each.default is each.empty for each in every),
    }


def command(line):
    status, out, _ = run(f"{line} --json")
    return {"status": status} | ({} if status else {"json": json.loads(out)})


def spelled(link):
    """The link as the release's Share control spells it, with `<text>` scrambled."""
    from solverlib.dashboard.fields import _scramble

    page, _, query = re.sub("<(.*?)>", lambda found: _scramble(found[1]), link).partition("?")
    parts = [("v", "1"), *(part.split("=", 1) for part in query.split("&"))]
    return f"{page}?{urlencode(dict(parts), safe=':,')}"


def best(game, *moves, top=3, **options):
    advice = suggest(game, moves, top=top, **options)
    count = [str(advice.remaining)] * (advice.remaining > 20)
    return count + [each.guess for each in advice.suggestions]


def mean(game, strategy=None, **options):
    return [f"{simulate(game, strategy, **options)[0].mean:.3f}"]


def verdict(game, answer, guesses):
    found = review(game, answer, guesses.split())
    return [f"{found.inaccuracy:.2f}", f"{abs(found.luck):.2f}"]


def stored_lists():
    from solverlib.api import save_list

    for name, (text, language, fold, guess, answer) in UPLOADS.items():
        reading = read_words(text, name=f"{name}.txt", language=language, fold=fold)
        list_id, links = save_list(reading.lexicon), {}
        for length in reading.lexicon.counts:
            link = f"/?list={list_id}&length={length}&show=candidates"
            links[spelled(link)] = list(reading.lexicon.words(length))
        game = load_game(reading, length=4 if language == "he" else 5)
        feedback = game.feedback(game.parse_guess(guess), game.parse_answer(answer))
        parts = f"list={list_id}&length={game.words.length}"
        links[spelled(f"/?{parts}&moves={guess}:{feedback}")] = [answer]
        if reading.lexicon.has_frequencies:
            (result,) = simulate(load_game(reading, weighted=True))
            link = f"/simulate?{parts}&weighted=1&contenders=entropy"
            links[spelled(link)] = [f"{result.weighted_mean:.3f}"]
        yield name, {"id": list_id, "links": links}


def page_links():
    from solverlib.api import save_list
    from solverlib.api.tree_store import save_tree

    def upload(source):
        return save_list(read_words(source, name="upload.txt").lexicon)

    mixed = "abc abd aef egh deed even eyes heel mere peep shit star lonely"
    mine, trap, several = upload(calls.WORDS), upload(FIXTURES / "trap.txt"), upload(mixed)
    lengths = [load_game(mixed.split(), kind="hangman", length=n) for n in (3, 4, 6)]
    tree = solverlib.read_tree(small(), (FIXTURES / "tree.txt").read_text("utf-8"))
    sums = simulate(nerdle(), "minimax", opener="1+1=2")[0].tree
    own, mini, wordle = f"list={mine}", "game=nerdle&length=5", load_game()
    past = read_words(ROOT / "data/past-answers/answers.txt")
    hidden = f"{own}&answer=<watch>&played=<fuzzy,light,batch,watch>"
    games = verdict(small(), "watch", "fuzzy light batch watch")
    ana = verdict(small(), "watch", "catch hatch match watch")
    anas_moves = review(small(), "watch", ["catch", "hatch", "match", "watch"]).moves
    walk = simulate(wordle, "positional", opener="crane")[0].moves("fuzzy")
    four = "game=hangman&length=4&common=all"
    english = load_game(kind="hangman", common="all")

    def draw(game, *arguments, **options):
        return [each.word for each in difficulty(game).draw(*arguments, **options)]

    def route(game, answer, strategy=None, **options):
        return [move.guess for move in simulate(game, strategy, **options)[0].moves(answer)]

    def openers(count, **options):
        ranked = solverlib.rank_openers(small(), leading=count, **options)
        return [ranked[0].opener, f"{ranked[0].mean:.3f}", f"{ranked[-1].mean:.3f}"]

    cases = {
        "solve": ("/?moves=slate:bybbb&top=12", best(wordle, "slate:bybbb", top=12)),
        "solve hard": (
            "/?moves=slate:bybbg&mode=hard&list=wordle-original&strategy=minimax",
            best(load_game("wordle-original", mode="hard"), "slate:bybbg", strategy="minimax"),
        ),
        "solve candidates only": (
            "/?moves=slate:bbbbb&candidates-only=1&exact=1",
            best(load_game(candidates_only=True), "slate:bbbbb", top=6),
        ),
        "solve guesses": (
            f"/?list={trap}&guesses=wordle",
            best(load_game(calls.TRAP, guesses="wordle")),
        ),
        "solve common": (
            "/?list=polish&length=4&common=300&weighted=1",
            best(load_game("polish", length=4, common=300, weighted=True), top=6),
        ),
        "solve seed": (
            "/?strategy=random&seed=7&moves=slate:bbbbb",
            best(wordle, "slate:bbbbb", strategy="random", seed=7),
        ),
        "solve buckets": (
            "/?moves=slate:bbbbb&show=buckets&examine=fuzzy&versus=vivid&all-buckets=1",
            [
                f"{suggest(wordle, ['slate:bbbbb', f'{guess}:bbbbb']).remaining}"
                for guess in ("fuzzy", "vivid")
            ]
            + ["fuzzy", "vivid"],
        ),
        "solve all buckets": ("/?examine=fuzzy&all-buckets=1", ["pizza", "dizzy"]),
        "solve candidates": (f"/?{own}&show=candidates&moves=fuzzy:bbbbb", ["watch", "tools"]),
        "solve letters": (f"/?{own}&show=letters", best(small())),
        "solve strategies": (
            "/?moves=slate:bybbg&show=strategies",
            best(wordle, "slate:bybbg", strategy="positional", top=1),
        ),
        "solve traps": (
            "/?list=english&common=300&mode=hard&max-guesses=2&traps=1&examine=fuzzy",
            ["fuzzy", "trap"],
        ),
        "solve nerdle": (f"/?{mini}&moves=1+2=3:bgbgb", best(nerdle(), "1+2=3:bgbgb")),
        "solve hangman": (
            f"/?{four}&moves=e:bgbb,t:bbbb",
            best(load_game(kind="hangman", length=4, common="all"), "e:bgbb", "t:bbbb", top=1),
        ),
        "review": (f"/review?{hidden}&name=Zoë", ["watch", "zoë", *games]),
        "review contrast": (f"/review?{hidden}&contrast=1", ["contrast", *games]),
        "review friends": (
            f"/review?{hidden}&friends=<catch hatch match watch:Ana%2C B>&whose=1",
            ["ana, b", *ana, *(f"{abs(move.luck):.2f}" for move in anas_moves[:2])],
        ),
        "review nerdle": (
            f"/review?{mini}&answer=<2+7=9>&played=<1+2=3,7+2=9>",
            verdict(nerdle(), "2+7=9", "1+2=3 7+2=9"),
        ),
        "bot challenge": (
            f"/review?{own}&task=bot&secret=<watch>&rivals=<catch hatch match watch:Ana>",
            ["ana"],
        ),
        "bot in play": (
            f"/review?{own}&task=bot&level=hard&secret=<watch>&tries=<light>",
            ["light"],
        ),
        "bot finished": (
            f"/review?{own}&task=bot&secret=<watch>&tries=<fuzzy,light,batch,watch>"
            "&rivals=<catch hatch match watch:Ana>",
            ["watch", "ana", *games, *ana],
        ),
        "simulate": (
            f"/simulate?{own}&contenders=entropy,minimax:fuzzy&exact=1",
            mean(small()) + mean(small(), "minimax", opener="fuzzy"),
        ),
        "simulate width": (
            f"/simulate?{mini}&commutative=0&contenders=lookahead,random&width=1&seed=7",
            mean(nerdle(commutative=False), width=1)
            + mean(nerdle(commutative=False), "random", seed=7),
        ),
        "simulate limit": (
            f"/simulate?{own}&contenders=entropy:fuzzy&max-guesses=2",
            mean(small(max_guesses=2), opener="fuzzy"),
        ),
        "simulate duel": (
            f"/simulate?{own}&contenders=entropy,minimax,random:fuzzy,entropy:visit&view=duel"
            "&first=random:fuzzy&second=entropy:visit&answer=watch",
            [
                "watch",
                str(sum(each < other for each, other in zip(*duel_costs(), strict=True))),
                str(sum(each > other for each, other in zip(*duel_costs(), strict=True))),
            ],
        ),
        "simulate hardest": (
            "/simulate?contenders=entropy&view=hardest&answer=crane",
            ["crane"],
        ),
        "simulate secrets": (
            f"/simulate?{own}&contenders=entropy&secrets={trap}",
            mean(small(), secrets=calls.TRAP),
        ),
        "simulate past": (
            "/simulate?contenders=entropy&past-answers=1",
            ["1564", *mean(wordle, secrets=past)],
        ),
        "simulate best": (
            f"/simulate?{own}&contenders=random&seek-best=1",
            mean(small(), "random"),
        ),
        "simulate lengths": (
            f"/simulate?game=hangman&list={several}&length=4&all-lengths=1&contenders=fewest-misses",
            mean(lengths),
        ),
        "simulate misses": (
            f"/simulate?game=hangman&{own}&contenders=most-wins&max-misses=2",
            mean(hangman(max_misses=2), "most-wins"),
        ),
        "simulate setter": (
            f"/simulate?game=hangman&{own}&contenders=fewest-misses&setter=common",
            mean(hangman(setter="common")),
        ),
        "simulate learned": (
            f"/simulate?game=hangman&{own}&contenders=fewest-misses&setter=learned"
            "&past-words=fuzzy jazzy fuzzy",
            mean(hangman(past_words="fuzzy jazzy fuzzy")),
        ),
        "simulate imported tree": (
            f"/simulate?{mini}&contenders=tree:{save_tree(sums)}",
            mean(nerdle(), sums),
        ),
        "openers leading": (
            f"/openers?{own}&scope=leading&leading=3&opener=fuzzy&exact=1",
            openers(3) + mean(small(), opener="fuzzy"),
        ),
        "openers all": (
            f"/openers?{own}&scope=all&leading=3&strategy=minimax",
            openers(None, strategy="minimax"),
        ),
        "openers ready": ("/openers?list=wordle-original&scope=ready&opener=salet", ["3.4324"]),
        "tree walk": (
            "/tree?strategy=positional&opener=crane&view=walk&path="
            + ",".join(map(":".join, walk[:2])),
            [walk[2].guess],
        ),
        "tree watch": (
            "/tree?view=watch&answer=ulcer&step=9",
            route(wordle, "ulcer"),
        ),
        "tree files": (f"/tree?{own}&view=files&opener=fuzzy", mean(small(), opener="fuzzy")),
        "imported tree": (f"/tree?{own}&tree={save_tree(tree)}", ["watch", *mean(small(), tree)]),
        "difficulty word": (
            "/difficulty?game=hangman&list=webster&length=6&word=bottle&exact=1",
            ["bottle", "battle", "mottle"],
        ),
        "difficulty draw": (
            "/difficulty?game=hangman&common=all&view=draw&band=easy&count=14&draw=5&common-only=0",
            draw(english, 14, "easy", common=False, seed=5),
        ),
        "difficulty lengths": (
            f"/difficulty?game=hangman&list={several}&length=3&all-lengths=1&view=draw&band=any"
            "&draw-length=4&skip-offensive=0&count=7",
            draw(lengths, 7, length=4, allow_offensive=True, seed=0),
        ),
        "difficulty formula": (
            "/difficulty?game=hangman&list=webster&length=6&view=formula",
            ["0.32"],
        ),
        "lists": ("/lists?list=wordle-original", ["2315", "12972"]),
        "lists unfolded": (
            "/lists?list=french&fold=0",
            [str(len(load_game("french", fold=False).guesses))],
        ),
    }
    return {name: {"link": spelled(link), "shows": shows} for name, (link, shows) in cases.items()}


def duel_costs():
    pair = [solverlib.Contender("random", "fuzzy"), solverlib.Contender("entropy", "visit")]
    return [result.costs for result in simulate(small(), pair)]


def unproven_parts(links):
    """The parts that every link passes without. A shared part needs proving on one page only."""
    from solverlib.dashboard.links import _is_shared

    used, proven = set(), set()
    for case in links.values():
        page, _, query = case["link"].partition("?")
        parts, app = dict(parse_qsl(query)), open_link(case["link"])
        if faults := complaints(app) + missing(app, case["shows"]):
            print("Fails on the release:", case["link"], faults)
        for name in parts.keys() - {"v"}:
            used.add(label := name if _is_shared.get(name) else f"{page}?{name}")
            if label not in proven:
                app = open_link(f"{page}?{urlencode({k: parts[k] for k in parts if k != name})}")
                if complaints(app) or missing(app, case["shows"]):
                    proven.add(label)
    return sorted(used - proven)


def record():
    head = subprocess.check_output(["git", "-C", ROOT, "rev-parse", "HEAD"], text=True)
    if not head.startswith(RELEASE):
        raise SystemExit(f"solverlib comes from {ROOT}, which is not at {RELEASE}.")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["GUESSLAB_HOME"] = f"{scratch}/calls"
        write_inputs()
        write("names", {name: arguments_of(getattr(solverlib, name)) for name in solverlib.__all__})
        write("calls", {name: calls.outcome(name) for name in calls.CALLS})
        write("commands", {line: command(line) for line in COMMANDS.strip().splitlines()})
        write("lists", {each["name"]: each for each in command("lists")["json"]["lists"]})

        home = os.environ["GUESSLAB_HOME"] = f"{scratch}/store"
        write("stored", dict(stored_lists()))
        write("links", links := page_links())
        shutil.copytree(home, FIXTURES / "store", dirs_exist_ok=True)
        print("Only checked to open:", *unproven_parts(links))


if __name__ == "__main__":
    record()
