"""Puzzles and groups that friends play, and their standings."""
