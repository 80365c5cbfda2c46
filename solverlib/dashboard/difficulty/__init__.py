"""The sections of the Difficulty page."""
