"""The toolkit that panels are built from. `static/` holds its scripts and style sheets."""
