"""The controls that change one square of a player's own chart."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from trainer.engine.cards import TEN, value_label
from trainer.engine.chart import CODES, ROWS, UPCARDS, Cell, Chart, code_words, hand_name
from trainer.practice.drill.own_chart import codes_for
from trainer.render.drill.comparison import picked_html
from trainer.render.words import capital
from trainer.widgets.controls import Box, box, html, mark
from trainer.widgets.panel import Panel

_HANDS = {(kind, row): capital(hand_name(kind, row)) for kind in ROWS for row in ROWS[kind]}


class ChartEditor(Box):
    """Two menus pick a square, as a click on it does, and a button gives it a play."""

    def __init__(self, panel: Panel, change: Callable[[Cell, str | None], None]) -> None:
        self._change = change
        self._chart: Chart | None = None
        self._changes: Mapping[Cell, str] = {}
        upcards = {upcard: value_label(upcard) for upcard in UPCARDS}
        self._hand = panel.menu("Hand", _HANDS, lambda _: self._draw())
        self._upcard = panel.menu("against", upcards, lambda _: self._draw())
        self._plays = {
            code: panel.button(f"code-{code}", code, partial(self._put, code), look="bj-small")
            for code in CODES
        }
        for code, button in self._plays.items():
            button.tooltip = capital(code_words(code))
        self._undo = panel.button("as-read", "Undo", partial(self._put, None), look="bj-small")
        self._picked = html()
        parts = [
            box("bj-toolbar", self._hand, self._upcard, self._undo),
            box("bj-codes", *self._plays.values()),
            self._picked,
        ]
        super().__init__(parts, _dom_classes=["bj-editor"])
        self.pick(Cell("hard", 16, TEN))

    def follow(self, chart: Chart | None, changes: Mapping[Cell, str]) -> None:
        """`chart` is None while there is nothing to change."""
        self._chart, self._changes = chart, changes
        self._draw()

    def pick(self, cell: Cell) -> None:
        self._hand.put((cell.kind, cell.value))
        self._upcard.put(cell.upcard)
        self._draw()

    @property
    def _cell(self) -> Cell:
        kind, value = self._hand.value
        return Cell(kind, value, self._upcard.value)

    def _put(self, code: str | None) -> None:
        self._change(self._cell, code)

    def _draw(self) -> None:
        chart, cell = self._chart, self._cell
        for code, button in self._plays.items():
            button.disabled = chart is None or code not in codes_for(cell)
            mark(button, "bj-picked", chart is not None and code == chart[cell])
        self._undo.disabled = chart is None or cell not in self._changes
        self._picked.value = picked_html(chart, cell, self._changes) if chart else ""
