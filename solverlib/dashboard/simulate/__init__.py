"""The sections of the Simulate page."""
