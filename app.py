"""The dashboard. Start it with `guesslab`, or with `streamlit run app.py`."""

from solverlib.dashboard import navigate

navigate()
