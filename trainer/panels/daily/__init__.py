"""The Daily tab."""
