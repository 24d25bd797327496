"""The book and the odds behind it."""
