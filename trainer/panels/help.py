"""The Help tab."""

from trainer.panels.frame import Frame, Panel
from trainer.panels.parts import html
from trainer.practice.sitting import Sitting
from trainer.render.help import help_html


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
