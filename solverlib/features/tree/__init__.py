"""Walking a strategy's tree, and keeping imported ones."""
