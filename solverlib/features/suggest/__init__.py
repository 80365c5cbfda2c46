"""Ranked suggestions for a position."""
