"""The parts of the Difficulty page."""
