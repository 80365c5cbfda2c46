"""The rules of Wordle, Nerdle and Hangman, and the position and tree that they share."""
