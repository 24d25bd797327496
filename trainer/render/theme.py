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
    "line": "#ffffff1a",
    "edge": "#ffffff30",
    "button": "#34473f",
    "right": "#14334d",
    "wrong": "#4a2c0c",
    "shadow": "#000000",
    "highlight": "#f2c75c",  # gold as a ground, under dark text
    "hit": "#33443e",
    "on-hit": "#e3ece7",
    "stand": "#7a5c1c",
    "on-stand": "#fff3d1",
    "double": "#1f5f9e",
    "on-double": "#eaf4ff",
    "split": "#77428f",
    "on-split": "#f8ecff",
    "surrender": "#c9cfcc",
    "on-surrender": "#1b1f24",
}
LIGHT_COLOURS = COLOURS | {
    "page": "#edf1ee",
    "surface": "#ffffff",
    "raised": "#dfe7e2",
    "ink": "#14201b",
    "muted": "#475951",
    "gold": "#755200",
    "good": "#0f5690",
    "bad": "#9a3d00",
    "line": "#0000001a",
    "edge": "#00000038",
    "button": "#d3ded7",
    "right": "#dcecf9",
    "wrong": "#fde5c9",
    "shadow": "#00000055",
    "hit": "#e6ece8",
    "on-hit": "#22302a",
    "stand": "#f6d98a",
    "on-stand": "#3d2c00",
    "double": "#a9d0f5",
    "on-double": "#0a3054",
    "split": "#dcbbec",
    "on-split": "#3f1654",
    "surrender": "#454e4a",
    "on-surrender": "#ffffff",
}
FONT = '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Arial, sans-serif'


# A chart or an explanation that stands alone in a notebook follows JupyterLab's theme.
_ALONE = ":is(.bj-chart, .bj-why-alone):not(.bj *, .bj-why-alone *)"
_IN_LIGHT_LAB = f'[data-jp-theme-light="true"] {_ALONE}'


def css_variables() -> str:
    """The felt is dark in both themes."""
    dark, light = _variables(COLOURS, "dark"), _variables(LIGHT_COLOURS, "light")
    return (
        f".bj, .bj-felt, {_ALONE} {{ {dark} --bj-font: {FONT}; }}\n"
        f".bj[data-light-theme], {_IN_LIGHT_LAB} {{ {light} }}\n"
        f"@media print {{ .bj {{ {light} }} }}\n"
    )


def _variables(colours: dict[str, str], scheme: str) -> str:
    named = " ".join(f"--bj-{name}: {colour};" for name, colour in colours.items())
    return f"{named} color-scheme: {scheme};"
