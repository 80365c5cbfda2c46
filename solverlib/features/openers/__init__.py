"""Ranking first guesses."""
