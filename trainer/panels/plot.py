"""One Plotly widget, redrawn in place: each new one would send 5 MB of JavaScript."""

from typing import Any

import plotly.graph_objects as go

from trainer.panels.parts import Box


class Plot(Box):
    def __init__(self) -> None:
        super().__init__(_dom_classes=["bj-plot"])
        self._figure: go.FigureWidget | None = None

    def draw(self, traces: list[dict[str, Any]], layout: dict[str, Any], width: int) -> None:
        # Left to itself, a figure stays 700 px wide.
        layout = layout | {"width": max(width, 200)}
        figure = self._figure
        if figure is None:
            self._figure = go.FigureWidget(traces, layout)
            self.children = [self._figure]
            return
        with figure.batch_update():
            for old, new in zip(figure.data, traces, strict=True):
                old.update({name: value for name, value in new.items() if name != "type"})
            figure.update_layout(layout)
