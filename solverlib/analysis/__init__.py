"""What is read off buckets and trees: advice, simulations, openers, reviews and difficulty."""
