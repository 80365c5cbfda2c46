"""The parts of the link that only Review knows. `widgets/review_links.py` has the others."""

from solverlib.dashboard.shell import links
from solverlib.dashboard.shell.fields import Choice, Flag

COUNTS = Flag("counts")
WHOSE = "whose"

# Of links to Beat the bot, which was a task of this page before there was Play.
TASK = Choice("task", ("review", "bot"))
TRIES, RIVALS = "tries", "rivals"

for _name in (WHOSE, TRIES, RIVALS):
    links.declare(_name)
