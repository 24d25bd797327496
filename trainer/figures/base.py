"""The look that every figure shares, on the page and in a notebook."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import pandas as pd
import plotly.graph_objects as go
import plotly.io as pio

from trainer.errors import ArgumentError
from trainer.render.drawing import Drawing
from trainer.render.theme import COLOURS, FONT, LIGHT_COLOURS
from trainer.stats.books import books_in

Template: TypeAlias = str | go.layout.Template | dict[str, Any] | None
DEFAULT_TEMPLATE = "plotly_white"
_LINE_PIXELS = {"title": 48, "subtitle": 20, "note": 24}


class Look(NamedTuple):
    """A theme's colours, by the names that the style sheets use."""

    light: bool
    colours: dict[str, str]


def look_of(*, light: bool) -> Look:
    return Look(light, LIGHT_COLOURS if light else COLOURS)


def on_the_page(drawing: Drawing, look: Look) -> Drawing:
    """With the colours and type that a template would give it in a notebook."""
    traces, layout = drawing
    colours = look.colours
    axes = {"gridcolor": colours["raised"], "zerolinecolor": colours["muted"]}
    styled = {
        "paper_bgcolor": colours["surface"],
        "plot_bgcolor": colours["surface"],
        "font": {"family": FONT, "color": colours["ink"], "size": 13},
        "hoverlabel": {
            "namelength": -1,
            "bgcolor": colours["raised"],
            "bordercolor": colours["muted"],
            "font": {"color": colours["ink"], "size": 14},
        },
        "template": {"layout": {"xaxis": axes, "yaxis": axes}},
    }
    return traces, styled | layout


def titled(drawing: Drawing, title: str, subtitle: str = "") -> Drawing:
    """Made taller by a title above it. Both texts are Plotly's, in which tags have a meaning."""
    traces, layout = drawing
    room = _LINE_PIXELS["title"] + (_LINE_PIXELS["subtitle"] if subtitle else 0)
    layout = _with_room(layout, "t", room)
    heading = {
        "text": title,
        "subtitle": {"text": subtitle},
        "font": {"size": 20},
        "x": 14 / layout.get("width", 900),
        "xanchor": "left",
        "y": 1 - 32 / layout["height"],
        "yanchor": "bottom",
    }
    return traces, layout | {"title": heading}


def as_figure(
    draw: Callable[[Look], Drawing],
    title: str | None,
    template: Template,
    decisions: pd.DataFrame | None = None,
) -> go.Figure:
    """A public figure, with a warning if its `decisions` were marked by different books."""
    if title is not None and not isinstance(title, str):
        raise ArgumentError(f"title must be text or None, not {title!r}.")
    chosen = _checked_template(template)
    paper = chosen.layout.paper_bgcolor or "white"
    look = look_of(light=not _is_dark(paper))
    drawing = draw(look._replace(colours=look.colours | {"surface": paper}))
    if decisions is not None and "rules" in decisions and len(books_in(decisions)) > 1:
        count = sum(len(book.labels) for book in books_in(decisions))
        drawing = with_note(drawing, f"Mixes {count} rule sets, each marked by its own book")
    traces, layout = titled(drawing, title) if title else drawing
    return go.Figure(traces, layout | {"template": chosen})


def _checked_template(template: Template) -> go.layout.Template:
    if template is None:
        template = pio.templates.default or "none"
    try:
        return go.Layout(template=template).template
    except ValueError:
        names = ", ".join(pio.templates)
        raise ArgumentError(
            f"template cannot be {template!r}; give a Plotly template, or one of {names}."
        ) from None


def _is_dark(colour: str) -> bool:
    """For a colour in hex or rgb(). Of the named ones, only black counts, and clear is light."""
    if colour.startswith("#"):
        in_full = colour[1:] if len(colour) > 5 else "".join(2 * digit for digit in colour[1:])
        return sum(bytes.fromhex(in_full)[:3]) < 1.5 * 256
    if colour.startswith("rgb"):
        red, green, blue, *opacity = map(float, re.findall(r"[\d.]+", colour))
        return red + green + blue < 1.5 * 256 and opacity != [0]
    return colour == "black"


def _with_room(layout: dict[str, Any], side: str, pixels: int) -> dict[str, Any]:
    margin = layout["margin"] | {side: layout["margin"][side] + pixels}
    return layout | {"margin": margin, "height": layout["height"] + pixels}


def with_note(drawing: Drawing, words: str) -> Drawing:
    traces, layout = drawing
    note = {
        "text": words,
        "showarrow": False,
        "xref": "paper",
        "yref": "paper",
        "x": 1,
        "y": 0,
        "xanchor": "right",
        "yanchor": "top",
        "yshift": -layout["margin"]["b"],
    }
    layout = _with_room(layout, "b", _LINE_PIXELS["note"])
    return traces, layout | {"annotations": [*layout.get("annotations", []), note]}
