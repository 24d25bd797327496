"""The daily challenge on the page."""
