"""The Table tab."""

from __future__ import annotations

from decimal import Decimal
from functools import partial
from typing import TYPE_CHECKING

from ipywidgets import Widget

from trainer.engine.money import BETTING, CHIPS
from trainer.panels.shared.quiz import QuizPanel
from trainer.practice.grading import question_in
from trainer.practice.table.session import Sitting
from trainer.practice.table.state import Seat
from trainer.render.blocks import empty_state
from trainer.render.felt import felt_html
from trainer.render.verdict import line_html
from trainer.widgets.controls import box, mark, show
from trainer.widgets.shell import Frame

if TYPE_CHECKING:
    from trainer.panels.shared.rules_form import RulesForm

_QUIZ = empty_state(
    "Quiz mode",
    "The chart is hidden. Each play still gets a verdict, and now counts towards your score.",
)


class TablePanel(QuizPanel):
    def __init__(self, frame: Frame, sitting: Sitting) -> None:
        super().__init__(frame, sitting, sitting.play)
        self._sitting = sitting
        self._shown: Seat | None = None
        self._form: RulesForm | None = None
        self._choosing = False

        betting = box("bj-betting", *self._betting_buttons())
        self._switch = self.switch("Show the chart", partial(self.do, sitting.show_chart))
        rules = self.button("rules", "Table rules", self._toggle_rules, look="bj-small")
        done = self.button("done", "Done", self._toggle_rules, key="escape", look="bj-small")
        self._rules_sheet = box("bj-sheet bj-rules-sheet bj-hidden", done)
        self._main = box("bj-main", self.stage, self.plays, betting)
        side = box("bj-side", box("bj-side-head", self._switch, rules), self.aside)
        self.children = [self._main, side, self.why.sheet, self._rules_sheet]
        self.draw()

    def _betting_buttons(self) -> list[Widget]:
        sitting, button = self._sitting, self.step_button
        if not self.frame.betting:
            return [self.main_button("deal", "Deal", sitting.deal_for_points)]
        return [
            self.chip_rack(sitting.add_chip, sitting.reset),
            button("clear", "Clear", sitting.clear_bet, key="c"),
            button("repeat", "Repeat", sitting.repeat_bet, key="b"),
            self.main_button("deal", "Deal", sitting.deal),
        ]

    def _enable_betting(self, seat: Seat) -> None:
        can_deal = not seat.in_play and seat.next_bet > 0
        self.enable(
            **{f"chip{chip}": seat.can_add(chip) for chip in CHIPS},
            deal=can_deal,
            clear=can_deal,
            repeat=seat.can_repeat,
            reset=seat.broke,
        )
        show(self.buttons["reset"], seat.broke)

    def _toggle_rules(self) -> None:
        if self._form is None:
            from trainer.panels.shared.rules_form import RulesForm  # brings in the solver

            self._form = RulesForm(self, partial(self.do, self._sitting.change_rules))
            self._rules_sheet.children += (self._form,)
        self._choosing = not self._choosing
        self.why.close()
        self.draw()

    def draw(self, refusal: str = "") -> None:
        seat, verdict = self._sitting.seat, self._sitting.verdict
        line = line_html(_prompt(seat), verdict, refusal)
        hints = seat.book if seat.chart_on else None
        page = felt_html(seat, self._shown) + line
        self.ask(page, question_in(seat.round), hints, surrender=seat.rules.surrender)
        self._shown = seat

        if self.frame.betting:
            self._enable_betting(seat)
        else:
            self.enable(deal=not seat.in_play)
        self.enable(rules=not seat.in_play)
        self.why.follow(verdict, seat.round.bet if seat.round else Decimal(0))
        self._switch.put(seat.chart_on)

        self._choosing &= not seat.in_play
        show(self._rules_sheet, self._choosing)
        mark(self._main, "bj-covered", self._choosing)
        if self._form and self._choosing:
            self._form.draw(seat.rules, seat.book)
        # While rules are chosen no decision is waiting, so the chart gives nothing away.
        self.aside.value = self.chart_html(seat.book) if hints or self._choosing else _QUIZ


def _prompt(seat: Seat) -> str:
    if seat.in_play:
        return "Your play."
    if not BETTING.get():
        return "Press Deal."
    if seat.broke:
        return "The bankroll has run out. Reset it to play on; your statistics stay."
    return "Press Deal." if seat.next_bet else "Tap a chip to bet, then press Deal."
