"""What the table and the drill share: a felt, the plays, a verdict with "Why?", and the chart."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from trainer.engine.actions import Action
from trainer.engine.chart import Chart
from trainer.panels.frame import Frame, Panel
from trainer.panels.parts import box, html, send_first
from trainer.panels.plays import Plays
from trainer.panels.why import Why
from trainer.practice.facts import Question
from trainer.practice.grading import book_play, cell_for
from trainer.practice.step import SavedView, TurnPassedError
from trainer.render.chart import chart_html, light
from trainer.store.errors import StoreError

_MOVED_ON = "Play moved on in another tab, so that press was ignored."


class QuizPanel(Panel):
    def __init__(self, frame: Frame, view: SavedView[Any], play: Callable[[Action], None]) -> None:
        super().__init__(frame)
        self._view = view
        self._chart: tuple[Chart, str] | None = None
        self._felt, self.aside = html(), html()
        self.plays = Plays(self, partial(self.do, play))
        self.why = Why(self)
        self.stage = box("bj-stage", self._felt, self.why.button)
        self.add_class("bj-table")

    @property
    def turn(self) -> int:
        turn: int = self._view.state.turn
        return turn

    def refresh(self) -> None:
        if self._view.refresh():
            self.draw()

    def draw(self, prompt: str = "") -> None:
        """`prompt` takes the verdict's place."""
        raise NotImplementedError

    def do(self, step: Callable[..., None], *arguments: Any, **settings: Any) -> None:
        prompt = ""
        try:
            step(*arguments, **settings)
        except TurnPassedError:
            prompt = _MOVED_ON
        except StoreError:
            raise  # there is nothing to catch up with
        except ValueError:
            self._view.refresh()
            raise
        finally:
            self.draw(prompt)  # also puts back a switch or a menu whose change was refused

    def step_button(self, name: str, label: str, step: Callable[[], None], **style: str) -> object:
        return self.button(name, label, partial(self.do, step), **style)

    def ask(
        self, page: str, question: Question | None, hints: Chart | None, *, surrender: bool
    ) -> None:
        """Show `page`, the felt with its verdict, and offer the plays. `hints` is the book."""
        tagged, lit = None, None
        if question and hints:
            tagged, lit = book_play(question, hints), cell_for(question)
        # In one widget, so that the cards and the verdict are painted in one frame.
        send_first(self._felt, page + light(lit))
        self.plays.offer(question, tagged, surrender=surrender)

    def chart_html(self, chart: Chart) -> str:
        if self._chart is None or self._chart[0] is not chart:
            self._chart = chart, chart_html(chart)
        return self._chart[1]
