"""A played game's skill and luck."""
