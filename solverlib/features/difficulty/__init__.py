"""How hard each answer is."""
