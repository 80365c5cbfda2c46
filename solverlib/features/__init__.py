"""What Guesslab does, a folder for each feature: its call, its figures and its charts.

Only the `tables` and `charts` modules and their like load pandas and Altair, which would double
the time of a short command.
"""
