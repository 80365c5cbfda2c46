"""Where a strategy loses to the best play."""
