"""The files in `assets`, and the palette that the visitor chose."""

from functools import cache
from pathlib import Path

from solverlib.dashboard.fields import Flag

ASSETS = Path(__file__).parent / "assets"
HIGH_CONTRAST = Flag("contrast", shared=True)
COLOUR_NAMES = {
    "wordle": {"g": "green", "y": "yellow", "b": "grey"},
    "nerdle": {"g": "green", "y": "purple", "b": "black"},
    "contrast": {"g": "orange", "y": "blue", "b": "grey"},
}

SQUARES = {
    "wordle": {"g": "🟩", "y": "🟨", "b": "⬛"},
    "nerdle": {"g": "🟩", "y": "🟪", "b": "⬛"},
    "contrast": {"g": "🟧", "y": "🟦", "b": "⬛"},
}


@cache
def joined_assets(*names: str) -> str:
    return "\n".join((ASSETS / name).read_text("utf-8") for name in names)


def palette_for(kind: str) -> str:
    """`contrast` if the visitor asked for it, else `nerdle` or `wordle`."""
    if HIGH_CONTRAST.get():
        return "contrast"
    return "nerdle" if kind == "nerdle" else "wordle"
