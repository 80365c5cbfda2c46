"""The calls that users, pages and commands make. Only they look up shipped and stored results.

`solverlib.__all__` names those that are promised to stay; the rest serve the pages and commands.
"""

from solverlib.api.extending import chart, register_strategy, table
from solverlib.api.loading import (
    list_id,
    load_game,
    load_lengths,
    load_lexicon,
    remove_list,
    save_list,
    stored_list,
)
from solverlib.api.openers import rank_openers
from solverlib.api.rating import difficulty, review
from solverlib.api.reading import read_words
from solverlib.api.simulating import simulate
from solverlib.api.solving import examine, position_of, suggest, trap_after, warm_up
from solverlib.games.tree_files import read_tree, write_tree
from solverlib.strategies import default_strategy, strategies_for

__all__ = [
    "chart",
    "default_strategy",
    "difficulty",
    "examine",
    "list_id",
    "load_game",
    "load_lengths",
    "load_lexicon",
    "position_of",
    "rank_openers",
    "read_tree",
    "read_words",
    "register_strategy",
    "remove_list",
    "review",
    "save_list",
    "simulate",
    "stored_list",
    "strategies_for",
    "suggest",
    "table",
    "trap_after",
    "warm_up",
    "write_tree",
]
