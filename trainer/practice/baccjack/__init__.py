"""The Bacc·Jack table, and the quiz on its chart."""
