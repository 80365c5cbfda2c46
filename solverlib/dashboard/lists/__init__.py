"""The sections of the Lists page."""
