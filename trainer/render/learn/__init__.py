"""The Learn tab on the page."""
