"""One Plotly widget, redrawn in place: each new one would send 5 MB of JavaScript."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from trainer.memory import release_freed_memory
from trainer.render.cell_labels import lift_labels
from trainer.render.drawing import Drawing, in_words
from trainer.widgets.controls import Box, html
from trainer.widgets.plotly_script import figure_widget, send_script

if TYPE_CHECKING:
    from plotly.graph_objects import FigureWidget


def _changes(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in new.items() if value != old.get(name)}


class Plot(Box):
    """`clicked` gets the trace's name and the point's x and y."""

    def __init__(self) -> None:
        super().__init__(_dom_classes=["bj-plot"])
        self._text = html("bj-plot-text")
        self.clicked: Callable[[str, Any, Any], None] = lambda *_: None
        self._figure: FigureWidget | None = None
        self._view: object = None
        self._drawn: Drawing = [], {}

    def prepare(self) -> FigureWidget:
        if self._figure is None:
            self.children = self._script = send_script()
            self._figure = figure_widget(bool(self._script))(layout={"template": "none"})
        return self._figure

    def draw(self, view: object, drawing: Drawing, width: int) -> None:
        """Drawings of the same `view` have the same traces, so only their changes are sent."""
        layout = drawing[1] | {"width": max(width, 200)}  # left to itself, it stays 700 px wide
        traces, labels = lift_labels((drawing[0], layout))
        view = view, layout["height"]  # stacked heatmaps have other axes
        figure = self.prepare()
        words = "".join(f"<p>{line}</p>" for line in in_words(drawing))
        self._text.value = f'{labels}<div class="bj-unseen">{words}</div>'
        figure._midway = True
        if view == self._view:
            with figure.batch_update():
                # Plotly checks all that it is given, which takes longer than drawing it.
                for trace, old, new in zip(figure.data, self._drawn[0], traces, strict=True):
                    trace.update(_changes(old, new))
                figure.update_layout(_changes(self._drawn[1], layout))
        else:
            figure.data = ()
            gone = dict.fromkeys(figure.layout.to_plotly_json())
            figure.update_layout(gone | layout, overwrite=True)
            figure.add_traces(traces)
        # Changes are lost on a page that is still loading the script; this sends the whole as well.
        with figure.hold_sync():
            figure._repr_mimebundle_()
            figure._midway = False
        self.children = [figure, self._text, *self._script]
        self._view, self._drawn = view, (traces, layout)
        for trace in figure.data:
            trace.on_click(self._on_click)
        release_freed_memory()

    def _on_click(self, trace: Any, points: Any, _: object) -> None:
        if points.xs:  # every trace is told of every click
            self.clicked(trace.name, points.xs[0], points.ys[0])
