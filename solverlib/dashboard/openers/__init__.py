"""The sections of the Openers page."""
