"""Keeping word lists, drawing from them, and their letters."""
