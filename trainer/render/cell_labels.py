"""A heatmap's labels as HTML to lay over it. Setting them is half of Plotly's work in a redraw."""

from html import escape
from typing import Any

from trainer.render.drawing import Drawing

_LABELLING = ("text", "texttemplate", "textfont")


def lift_labels(drawing: Drawing) -> tuple[list[dict[str, Any]], str]:
    """The traces without their cells' labels, and the labels."""
    traces, grids = [], []
    for trace in drawing[0]:
        if trace["type"] == "heatmap" and "text" in trace:
            grids.append(_grid(trace, drawing[1]))
            trace = {name: value for name, value in trace.items() if name not in _LABELLING}
        traces.append(trace)
    return traces, f'<div aria-hidden="true">{"".join(grids)}</div>'


def type_size(label: str, cell_width: float) -> int:
    """The largest that fits, in pixels. Plotly's own choice leaves half of a cell empty."""
    return max(5, min(12, int((cell_width - 3) / (0.52 * max(1, len(label))))))


def _grid(trace: dict[str, Any], layout: dict[str, Any]) -> str:
    margin, rows = layout["margin"], trace["text"]
    (left, right), (bottom, top) = (
        layout[trace[f"{axis}axis"].replace(axis, f"{axis}axis")]["domain"] for axis in "xy"
    )
    across = layout["width"] - margin["l"] - margin["r"]
    down = layout["height"] - margin["t"] - margin["b"]
    width, height = (right - left) * across / len(rows[0]), (top - bottom) * down / len(rows)
    usual = type_size("10/10", width)
    style = (
        f"left:{margin['l'] + left * across:.1f}px;top:{margin['t'] + (1 - top) * down:.1f}px;"
        f"grid-template:repeat({len(rows)},{height:.2f}px)/repeat({len(rows[0])},{width:.2f}px);"
        f"font-size:{usual}px;color:{trace['textfont']['color']}"
    )

    def cell(label: str) -> str:
        size = type_size(label, width)
        smaller = f' style="font-size:{size}px"' * (size < usual)
        return f"<span{smaller}>{escape(label)}</span>" if label else "<i></i>"

    cells = "".join(cell(label) for row in rows for label in row)
    return f'<div class="bj-cell-labels" style="{style}">{cells}</div>'
