import time

import streamlit as st

from solverlib import dashboard as ui

ui.start_page("Simulate", "A job of some steps, which keeps its best when it is stopped.")
steps = ui.Integer("steps", 1, 1, 100_000).number_input("Steps")
st.button("Rerun")


def work(progress):
    for step in range(steps):
        if progress.cancelled:
            return "part"
        progress.report(step / steps, f"step {step}")
        time.sleep(0.01)
    return "all"


result = ui.run_job(
    ("steps", steps),
    work,
    "Stepping",
    sizes={ui.limits.MAX_OPENERS: steps},
    command="guesslab openers",
)
st.text(f"result={result}")
