"""The Bacc·Jack tab: the table, or the dealer's quiz."""

from __future__ import annotations

from functools import partial
from typing import Any

from trainer.panels.baccjack_table import BaccJackTable
from trainer.panels.frame import Panel
from trainer.panels.parts import box, mark, show
from trainer.panels.visit import Visit
from trainer.practice.baccjack import BaccJackSitting


class BaccJackPanel(Panel):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.frame)
        self._store, self._sitting = visit.store, BaccJackSitting(visit.store)
        self._table = BaccJackTable(self.frame, self._sitting)
        self._quiz: Panel | None = None
        self._open: Panel = self._table
        modes = [
            self.button(name, label, partial(self._choose, name == "quiz"), look="bj-small")
            for name, label in {"play": "Play", "quiz": "Be the dealer"}.items()
        ]
        self.children = [box("bj-toolbar bj-modes", *modes, self._table.pace), self._table]
        self.refresh()

    @property
    def turn(self) -> int | None:
        return self._open.turn

    def receive(self, message: dict[str, Any]) -> None:
        self._open.receive(message)
        super().receive(message)

    def refresh(self) -> None:
        self._table.refresh()
        quiz = self._sitting.state.quiz
        if quiz and self._quiz is None:
            from trainer.panels.drill import DrillPanel  # brings in the solver
            from trainer.practice.dealers_quiz import DealersQuiz

            self._quiz = DrillPanel(self.frame, DealersQuiz(self._store, zone=self.frame.zone))
            self.children += (self._quiz,)
        if self._quiz:
            self._quiz.refresh()
            show(self._quiz, quiz)
        self._open = self._quiz if self._quiz and quiz else self._table
        show(self._table, not quiz)
        show(self._table.pace, not quiz)
        mark(self.buttons["play"], "bj-picked", not quiz)
        mark(self.buttons["quiz"], "bj-picked", quiz)

    def _choose(self, quiz: bool) -> None:
        self._sitting.choose(quiz=quiz)
        self.refresh()
