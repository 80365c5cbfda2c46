"""The sections of the Solve page."""
