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
FONT = '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Arial, sans-serif'

# Orange to blue, which stay apart with the common kinds of colour blindness.
# White text is legible on all of it.
BAD_TO_GOOD = ((0.0, "#c4530a"), (0.5, "#86624c"), (1.0, "#1f62a8"))
GOOD_TO_BAD = tuple((1 - place, colour) for place, colour in reversed(BAD_TO_GOOD))
FEW_TO_MANY = ((0.0, "#2b3a35"), (1.0, "#7b4fb0"))
VEIL = ((0.0, "rgba(15, 23, 20, 0)"), (1.0, "rgba(15, 23, 20, 0.45)"))


def css_variables() -> str:
    colours = "".join(f"--bj-{name}: {colour}; " for name, colour in COLOURS.items())
    return f".bj, .bj-chart, .bj-why-alone {{ {colours}--bj-font: {FONT}; }}\n"
