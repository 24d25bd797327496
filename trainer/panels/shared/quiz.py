"""What the table and the drill share: a felt, the plays, a verdict with "Why?", and the chart."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup

from trainer.engine.actions import Action
from trainer.engine.chart import Chart
from trainer.panels.shared.game import GamePanel
from trainer.panels.shared.plays import Plays
from trainer.panels.shared.why import Why
from trainer.practice.facts import Question
from trainer.practice.grading import book_play, cell_for
from trainer.practice.session import Session
from trainer.render.chart import chart_html, light
from trainer.widgets.controls import box, html
from trainer.widgets.shell import Shell


class QuizPanel(GamePanel):
    """A panel that asks for a play."""

    def __init__(self, shell: Shell, session: Session[Any], play: Callable[[Action], None]) -> None:
        super().__init__(shell, session)
        self._chart: tuple[Chart, Markup] | None = None
        self._felt, self.aside = html(), html()
        self.plays = Plays(self, partial(self.do, play))
        self.why = Why(self)
        self.stage = box("bj-stage", self._felt, self.why.button)

    @property
    def explained(self) -> Question | None:
        return self.why.explained

    def ask(
        self, page: Markup, question: Question | None, hints: Chart | None, *, surrender: bool
    ) -> None:
        """Show `page`, the felt with its verdict, and offer the plays. `hints` is the book."""
        tagged, lit = None, None
        if question and hints:
            tagged, lit = book_play(question, hints), cell_for(question)
        # In one widget, so that the cards and the verdict are painted in one frame.
        self._felt.value = page + light(lit)
        self.plays.offer(question, tagged, surrender=surrender)

    def chart_html(self, chart: Chart) -> Markup:
        if self._chart is None or self._chart[0] is not chart:
            self._chart = chart, chart_html(chart)
        return self._chart[1]
