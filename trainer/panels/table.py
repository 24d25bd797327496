"""The Table tab."""

from __future__ import annotations

from collections.abc import Callable
from decimal import Decimal
from functools import partial
from typing import TYPE_CHECKING, Any

from trainer.engine.money import CHIPS, STARTING_BANKROLL, dollars
from trainer.engine.rules import Rules
from trainer.panels.frame import Frame, Panel
from trainer.panels.parts import box, html, mark, send_first, show
from trainer.panels.plays import Plays
from trainer.panels.why import Why
from trainer.practice.grading import book_play, cell_for, question_in
from trainer.practice.seat import Seat
from trainer.practice.sitting import Sitting, TurnPassedError
from trainer.render.chart import chart_html, light
from trainer.render.felt import felt_html
from trainer.render.score import empty_state
from trainer.render.verdict import prompt_html, verdict_html

if TYPE_CHECKING:
    from trainer.panels.rules import RulesForm

_QUIZ = empty_state(
    "Quiz mode",
    "The chart is hidden. Each play still gets a verdict, and now counts towards your score.",
)
_MOVED_ON = "The table moved on in another tab, so that press was ignored."


class TablePanel(Panel):
    def __init__(self, frame: Frame, sitting: Sitting) -> None:
        super().__init__(frame)
        self._sitting = sitting
        self._shown: Seat | None = None
        self._book: tuple[Rules, str] | None = None
        self._felt = html()
        self._chart = html()
        self._switch = self.switch("Show the chart", self._toggle_chart)
        self._plays = Plays(self, partial(self._do, sitting.play))

        def button(name: str, label: str, step: Callable[[], None], **style: str) -> object:
            return self.button(name, label, partial(self._do, step), **style)

        chips = [
            button(
                f"chip{chip}",
                dollars(chip),
                partial(sitting.add_chip, chip),
                key=str(key),
                look=f"bj-chip bj-chip-{chip}",
            )
            for key, chip in enumerate(CHIPS, start=1)
        ]
        reset = button(
            "reset", f"Reset to {dollars(STARTING_BANKROLL)}", sitting.reset, look="bj-primary"
        )
        betting = box(
            "bj-betting",
            box("bj-chips", *chips, reset),
            button("clear", "Clear", sitting.clear_bet, key="c"),
            button("repeat", "Repeat", sitting.repeat_bet, key="b"),
            button("deal", "Deal", sitting.deal, key="space", look="bj-primary"),
        )
        self._why = Why(self)
        self._form: RulesForm | None = None
        self._choosing = False
        rules = self.button("rules", "Table rules", self._toggle_rules, look="bj-small")
        done = self.button("done", "Done", self._toggle_rules, key="escape", look="bj-small")
        self._rules_sheet = box("bj-sheet bj-rules-sheet bj-hidden", done)
        stage = box("bj-stage", self._felt, self._why.button)
        self._main = box("bj-main", stage, self._plays, betting)
        self.children = [
            self._main,
            box("bj-side", box("bj-side-head", self._switch, rules), self._chart),
            self._why.sheet,
            self._rules_sheet,
        ]
        self.add_class("bj-table")
        self._draw()

    @property
    def turn(self) -> int:
        return self._sitting.seat.turn

    def refresh(self) -> None:
        if self._sitting.refresh():
            self._draw()

    def _do(self, step: Callable[..., None], *arguments: object) -> None:
        try:
            step(*arguments)
        except TurnPassedError:
            self._draw(_MOVED_ON)
        else:
            self._draw()

    def _toggle_chart(self) -> None:
        if self._switch.value != self._sitting.seat.chart_on:
            try:
                self._sitting.show_chart(self._switch.value)
            finally:
                self._draw()  # puts the switch back if the change could not be saved

    def _toggle_rules(self) -> None:
        if self._form is None:
            from trainer.panels.rules import RulesForm  # brings in the solver

            self._form = RulesForm(self, self._change_rules)
            self._rules_sheet.children += (self._form,)
        self._choosing = not self._choosing
        self._why.close()
        self._draw()

    def _change_rules(self, fields: dict[str, Any]) -> None:
        try:
            self._sitting.change_rules(fields)
        finally:
            self._sitting.refresh()
            self._draw()  # puts the menus back if the change was refused

    def _book_html(self, seat: Seat) -> str:
        if self._book is None or self._book[0] != seat.rules:
            self._book = seat.rules, chart_html(seat.book)
        return self._book[1]

    def _draw(self, prompt: str = "") -> None:
        seat, verdict = self._sitting.seat, self._sitting.verdict
        question = question_in(seat.round)
        tagged, lit = None, None
        if question and seat.chart_on:
            tagged, lit = book_play(question, seat.book), cell_for(question)

        line = prompt_html(prompt or _prompt(seat))
        if verdict and not prompt:
            line = verdict_html(verdict)
        # In one widget, so that the cards and the verdict are painted in one frame.
        send_first(self._felt, felt_html(seat, self._shown) + line + light(lit))
        self._plays.offer(question, tagged, surrender=seat.rules.surrender)
        enabled = {f"chip{chip}": seat.can_add(chip) for chip in CHIPS} | {
            "deal": not seat.in_play and seat.next_bet > 0,
            "clear": not seat.in_play and seat.next_bet > 0,
            "repeat": seat.can_repeat,
            "reset": seat.broke,
            "rules": not seat.in_play,
        }
        for name, usable in enabled.items():
            self.buttons[name].disabled = not usable
        show(self.buttons["reset"], seat.broke)
        self._why.follow(verdict, seat.round.bet if seat.round else Decimal(0))
        self._choosing &= not seat.in_play
        show(self._rules_sheet, self._choosing)
        mark(self._main, "bj-covered", self._choosing)
        if self._form and self._choosing:
            self._form.draw(seat.rules, seat.book)
        # While rules are chosen no decision is waiting, so the chart gives nothing away.
        self._chart.value = self._book_html(seat) if seat.chart_on or self._choosing else _QUIZ
        self._switch.value = seat.chart_on
        self._shown = seat


def _prompt(seat: Seat) -> str:
    if seat.in_play:
        return "Your play."
    if seat.broke:
        return "The bankroll has run out. Reset it to play on; your statistics stay."
    return "Press Deal." if seat.next_bet else "Tap a chip to bet, then press Deal."
