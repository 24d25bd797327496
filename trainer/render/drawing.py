"""A figure as plain data, and in words, for those who cannot see it."""

from typing import Any

# Traces and a layout, as plain data: what Plotly's script draws.
Drawing = tuple[list[dict[str, Any]], dict[str, Any]]


def in_words(drawing: Drawing) -> list[str]:
    """A line for each row of a heatmap, each bar and each curve."""
    return [line for trace in drawing[0] for line in _lines(trace)]


def _lines(trace: dict[str, Any]) -> list[str]:
    if trace.get("hoverinfo") == "skip":  # a veil or a band
        return []
    if trace["type"] == "heatmap":
        return _heatmap_lines(trace)
    if trace["type"] == "bar":
        return [f"{name}: {text}." for name, text in zip(trace["y"], trace["text"], strict=True)]
    values = trace["y"]
    if not values:
        return []
    return [f"{trace['name']}: from {values[0]:,.2f} to {values[-1]:,.2f}."]


def _heatmap_lines(trace: dict[str, Any]) -> list[str]:
    lines = []
    for hand, row in zip(trace["y"], trace["text"], strict=True):
        cells = [f"{text} against {up}" for up, text in zip(trace["x"], row, strict=True) if text]
        if cells:
            lines.append(f"{trace['name']}, {hand}: {', '.join(cells)}.")
    return lines
