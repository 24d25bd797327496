"""A figure as plain data, and in words, for those who cannot see it."""

from typing import Any

# Traces and a layout, as plain data: what Plotly's script draws.
Drawing = tuple[list[dict[str, Any]], dict[str, Any]]


def in_words(drawing: Drawing) -> list[str]:
    """A line for each row of a heatmap, each bar and each curve."""
    traces, layout = drawing
    return [line for trace in traces for line in _lines(trace, _row_names(trace, layout))]


def _row_names(trace: dict[str, Any], layout: dict[str, Any]) -> list[Any]:
    """As they are written beside its axis."""
    axis = layout.get(trace.get("yaxis", "y").replace("y", "yaxis"), {})
    return list(axis.get("ticktext", trace["y"]))


def _lines(trace: dict[str, Any], rows: list[Any]) -> list[str]:
    if trace["type"] == "heatmap":
        is_veil = trace.get("showscale") is False
        return [] if is_veil else _heatmap_lines(trace, rows)
    if trace["type"] == "bar":
        return [f"{name}: {text}." for name, text in zip(rows, trace["text"], strict=True)]
    values = trace["y"]
    if not values:
        return []
    return [f"{trace['name']}: from {values[0]:,.2f} to {values[-1]:,.2f}."]


def _heatmap_lines(trace: dict[str, Any], rows: list[Any]) -> list[str]:
    lines = []
    for hand, row in zip(rows, trace["text"], strict=True):
        cells = [f"{text} against {up}" for up, text in zip(trace["x"], row, strict=True) if text]
        if cells:
            lines.append(f"{trace['name']}, {hand}: {', '.join(cells)}.")
    return lines
