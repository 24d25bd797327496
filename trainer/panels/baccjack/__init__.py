"""The Bacc·Jack tab."""
