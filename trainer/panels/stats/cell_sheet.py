"""One cell of the Stats tab's heatmap: its history, and picking it for a drill."""

from __future__ import annotations

from collections.abc import Callable

from trainer.engine.cards import value_label
from trainer.engine.chart import CELLS, UPCARDS, Cell
from trainer.render.chart import KIND_TITLES
from trainer.render.words import cell_words
from trainer.stats.summary import labels_of
from trainer.widgets.controls import Box, html, show
from trainer.widgets.panel import Panel

_CELL_AT = {(KIND_TITLES[cell.kind], *labels_of(cell)[1:]): cell for cell in CELLS}
_HANDS = {(cell.kind, cell.value): cell_words(cell).partition(" against")[0] for cell in CELLS}
FIRST_CELL = Cell("hard", 16, 10)


class CellSheet(Box):
    """One cell's history. Its menus let a keyboard reach any cell."""

    def __init__(
        self,
        panel: Panel,
        history: Callable[[Cell], str],
        pick: Callable[[list[Cell]], None],
        drill: Callable[[list[Cell]], None],
    ) -> None:
        self._shell, self._history, self._pick = panel.shell, history, pick
        self.cell: Cell | None = None
        self.picked: set[Cell] = set()
        self._story = html()
        self._hand = panel.menu("Hand", _HANDS, self._choose)
        self._upcard = panel.menu("Against", {up: value_label(up) for up in UPCARDS}, self._choose)
        self._drill = panel.button(
            "drill",
            "",
            lambda: drill(sorted({*self.picked, self._chosen})),
            look="bj-small bj-primary",
        )
        self._toggle = panel.button("pick", "", self._toggle_pick, look="bj-small")
        close = panel.button(
            "close", "Close", lambda: self.turn_to(None), key="escape", look="bj-small"
        )
        parts = [self._story, self._hand, self._upcard, self._drill, self._toggle, close]
        super().__init__(parts, _dom_classes=["bj-detail", "bj-toolbar", "bj-hidden"])

    def clicked(self, title: str, upcard: object, hand: object) -> None:
        if cell := _CELL_AT.get((title, str(hand), str(upcard))):
            with self._shell.reporting():
                self.turn_to(cell)

    def turn_to(self, cell: Cell | None) -> None:
        self.cell = cell
        if cell is not None:
            self._fill(cell)
        show(self, cell is not None)

    def _fill(self, cell: Cell) -> None:
        self._hand.put((cell.kind, cell.value))
        self._upcard.put(cell.upcard)
        self._story.value = self._history(cell)
        others = len(self.picked - {cell})
        self._drill.description = f"Drill it with {others} picked" if others else "Drill it"
        self._toggle.description = "Unpick" if cell in self.picked else "Pick, and choose more"

    @property
    def _chosen(self) -> Cell:
        kind, value = self._hand.value
        return Cell(kind, value, self._upcard.value)

    def _choose(self, _: object) -> None:
        self.turn_to(self._chosen)

    def _toggle_pick(self) -> None:
        self.picked ^= {self._chosen}
        self._pick(sorted(self.picked))
        self.turn_to(self.cell)
