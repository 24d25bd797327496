"""The daily challenge and its share codes."""
