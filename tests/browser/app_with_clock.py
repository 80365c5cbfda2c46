"""The dashboard, with the groups' clock read from the file `now` beside GUESSLAB_HOME."""

from datetime import datetime

from solverlib import paths
from solverlib.dashboard.shell.navigation import navigate
from solverlib.features.play import rooms

rooms.now = lambda: datetime.fromisoformat((paths.home().parent / "now").read_text())
navigate()
