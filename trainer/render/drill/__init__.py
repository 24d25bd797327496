"""The drill on the page."""
