"""The Help tab."""

from trainer.practice.table.session import Sitting
from trainer.render.help import help_html
from trainer.widgets.controls import html
from trainer.widgets.shell import Frame, Panel


class HelpPanel(Panel):
    def __init__(self, frame: Frame, sitting: Sitting) -> None:
        super().__init__(frame)
        self._sitting = sitting
        self._text = html()
        self.children = [self._text]
        self.refresh()

    def refresh(self) -> None:
        self._sitting.refresh()
        self._text.value = help_html(self._sitting.seat.rules)
