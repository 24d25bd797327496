"""The Stats tab."""
