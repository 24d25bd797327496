"""Bacc·Jack on the page."""
