"""Facts about play, their grading, and a player's saved place at the table."""
