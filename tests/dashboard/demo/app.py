"""A dashboard of bare pages, to test what the real ones share."""

from pathlib import Path

from solverlib.dashboard.shell.navigation import navigate

navigate(Path(__file__).parent / "screens")
