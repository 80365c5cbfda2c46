"""Prints the seconds of a game of Doddle's benchmark. Run by the Python that has Doddle."""

import importlib
import random
import sys
import time

GAMES = 20
BOARDS = int(sys.argv[1])

doddle = importlib.import_module("doddle").Doddle(solver_type="entropy", lazy_eval=False)
words, generator = list(doddle.dictionary.common_words), random.Random(0)


def play() -> None:
    if BOARDS == 1:
        doddle.engine.run(generator.choice(words), [])
    else:
        doddle.simul_engine.run(generator.sample(words, BOARDS), [])


play()  # compiles its kernels
began = time.perf_counter()
for _ in range(GAMES):
    play()
print((time.perf_counter() - began) / GAMES)
