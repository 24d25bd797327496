"""The mathematics of card counting."""
