"""The dashboard. Start it with `guesslab`, or with `streamlit run app.py`."""

from solverlib.dashboard.shell.navigation import navigate

navigate()
