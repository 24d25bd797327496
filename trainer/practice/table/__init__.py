"""Real rounds for play money."""
