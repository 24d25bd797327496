"""SVG and HTML as `Markup`, wording as plain text, and the theme. No widgets."""
