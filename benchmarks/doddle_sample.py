"""Prints the seconds of a game of Doddle's benchmark. Run by the Python that has Doddle."""

import importlib
import time

GAMES = 20

doddle = importlib.import_module("doddle").Doddle(solver_type="entropy", lazy_eval=False)
answers = list(doddle.dictionary.common_words)
doddle.engine.run(answers[0], [])  # compiles its kernels
began = time.perf_counter()
for answer in answers[:: len(answers) // GAMES][:GAMES]:
    doddle.engine.run(answer, [])
print((time.perf_counter() - began) / GAMES)
