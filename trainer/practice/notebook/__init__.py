"""Activities that a notebook sets up for itself, apart from the player's own."""
