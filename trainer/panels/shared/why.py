"""The "Why?" button and the sheet that it opens."""

from __future__ import annotations

from decimal import Decimal

from trainer.practice.facts import Question
from trainer.practice.grading import Verdict
from trainer.render.why import why_html
from trainer.widgets.controls import box, html, show
from trainer.widgets.panel import Panel


class Why:
    """The panel places `button` and `sheet`, and calls `follow` each time that it draws."""

    def __init__(self, panel: Panel) -> None:
        self._about: tuple[Verdict, Decimal] | None = None
        self._text, self._look_up = html(), panel.shell.look_up
        self.button = panel.button("why", "Why?", self._toggle, key="w", look="bj-small")
        close = panel.button("close-why", "Close", self.close, key="escape", look="bj-small")
        self.sheet = box("bj-sheet bj-why-sheet bj-hidden", close, self._text)

    @property
    def explained(self) -> Question | None:
        return self._about[0].question if self._about and self._text.value else None

    def follow(self, verdict: Verdict | None, bet: Decimal) -> None:
        """Offer to explain `verdict`. The sheet closes when that is another one."""
        about = (verdict, bet) if verdict else None
        if about != self._about:
            self.close()
        self._about = about
        self.button.disabled = about is None
        if self.explained:
            self._look_up.give_away(self.explained)

    def open(self) -> None:
        from trainer.practice.pricing import explain  # nothing is solved until someone asks

        if self._about:
            verdict, bet = self._about
            self._look_up.give_away(verdict.question)
            self._text.value = why_html(explain(verdict), bet)
            show(self.sheet, True)

    def close(self) -> None:
        show(self.sheet, False)
        self._text.value = ""

    def _toggle(self) -> None:
        if self._text.value:
            self.close()
        else:
            self.open()
