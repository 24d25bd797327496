"""Colours and type, shared by the style sheets and the figures."""

COLOURS = {
    "page": "#0f1714",
    "surface": "#18231f",
    "raised": "#25332e",
    "ink": "#eef3ef",
    "muted": "#a9b9b1",
    "gold": "#f2c75c",
    "good": "#7cc7f5",
    "bad": "#ffb454",
}
FONT = 'system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif'

# Orange to blue, and light to dark, so that it reads with any kind of colour blindness.
BAD_TO_GOOD = ((0.0, "#ffb454"), (0.5, "#b39a86"), (1.0, "#1f5f9e"))


def css_variables() -> str:
    colours = "".join(f"--bj-{name}: {colour}; " for name, colour in COLOURS.items())
    return f".bj, .bj-chart {{ {colours}--bj-font: {FONT}; }}\n"
