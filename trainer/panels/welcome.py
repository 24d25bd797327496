"""What a new player sees on the empty table: the product's name, and the way to Learn."""

from __future__ import annotations

from trainer.panels.tabs import LEARN
from trainer.practice.learn.path import PathSession
from trainer.render.markup import markup
from trainer.widgets.controls import Box, html, show
from trainer.widgets.panel import Panel

_WORDS = markup("<h1>Blackjack Trainer</h1><p>New to the game? Learn it step by step.</p>")


class Welcome(Box):
    """It goes for good once it is dismissed, Learn is opened, or a hand is dealt."""

    def __init__(self, panel: Panel, path: PathSession) -> None:
        self._path, self._shell = path, panel.shell
        learn = panel.button("learn", "Learn", self._accept, look="bj-small bj-primary")
        dismiss = panel.button("not-now", "Not now", self._dismiss, look="bj-small")
        super().__init__([html(value=_WORDS), learn, dismiss], _dom_classes=["bj-welcome"])

    def follow(self, *, has_played: bool) -> None:
        if not (has_played or self._path.state.invited):
            self._path.refresh()
        show(self, not (has_played or self._path.state.invited))

    def _accept(self) -> None:
        self._dismiss()
        self._shell.go_to(LEARN.title)

    def _dismiss(self) -> None:
        self._path.choose(invited=True)
        show(self, False)
