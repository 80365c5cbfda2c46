"""Solvers for Wordle in any language, Nerdle and Hangman."""
