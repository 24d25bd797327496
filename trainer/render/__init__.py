"""SVG and HTML strings, and the theme. No widgets."""
