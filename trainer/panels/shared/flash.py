"""What the drill and an assignment share: a run of flash hands on the felt."""

from __future__ import annotations

from ipywidgets import Widget
from markupsafe import Markup

from trainer.engine.chart import Chart
from trainer.engine.rules import rules_label
from trainer.panels.shared.quiz import QuizPanel
from trainer.practice.facts import BLACKJACK
from trainer.practice.grading import chart_for
from trainer.practice.play_session import PlaySession
from trainer.practice.run import Run
from trainer.render.drill import runs as render
from trainer.render.verdict import line_html
from trainer.render.why import PRICED_AT
from trainer.widgets.controls import box, show
from trainer.widgets.shell import Shell


class FlashPanel(QuizPanel):
    """Shows a `PlaySession`. A subclass adds its controls, and what is shown between runs."""

    def __init__(self, shell: Shell, session: PlaySession) -> None:
        super().__init__(shell, session, session.answer)
        self._flash = session
        self._drawn_turn: int | None = None
        self._book = self.switch("Show the chart", self.setting("book_on"))
        self._clock = self.switch("Clock", self.setting("clock_on"))
        self.priced = session.game == BLACKJACK
        if not self.priced:
            self.plays.only_baccjack_plays()
            show(self.why.button, False)

    def lay_out(self, controls: list[Widget], corner: list[Widget]) -> None:
        start = self.main_button("start", "Start", self._flash.start)
        dismiss = self.main_button("next", "Next", self._flash.dismiss)
        row = box("bj-betting bj-run", *controls, start, dismiss)
        head = box("bj-side-head", self._book, self._clock)
        if corner:
            head.children += (box("bj-row", *corner),)
        self.children = [
            box("bj-main", self.stage, self.plays, row),
            box("bj-side", head, self.aside),
            self.why.sheet,
        ]
        self.draw()

    def idle_page(self) -> tuple[Markup, str]:
        """The felt and the prompt between runs."""
        raise NotImplementedError

    def about(self, chart: Chart) -> Markup:
        """What stands in the chart's place while it is off."""
        raise NotImplementedError

    def refresh(self) -> None:
        # Between runs it also shows the table's rules and what is due, which change elsewhere.
        if self._flash.refresh() or not self._flash.state.running:
            self.draw()

    def draw(self, refusal: str = "") -> None:
        session, state = self._flash, self._flash.state
        run, running = state.run, state.running
        verdict = run.verdict_on(run.last) if run and run.last and not state.exam else None
        rules = run.rules if run and running else session.table_rules()
        chart = chart_for(rules, session.game)
        hints = chart if state.book_on and session.book_allowed else None
        moved, self._drawn_turn = state.turn != self._drawn_turn, state.turn

        if run and running:
            seconds = run.seconds if run.held else run.seconds + session.seconds_thinking()
            felt = render.hand_felt(state.turn, run, seconds if state.clock_on else None, moved)
            words = self._prompt(run)
        else:
            felt, words = self.idle_page()
        line = line_html(words, verdict, refusal)
        self.ask(felt + line, run.question if run else None, hints, surrender=rules.surrender)

        held = bool(run and run.held)
        self.enable(start=session.can_start, next=held)
        show(self.buttons["start"], not running)
        show(self.buttons["next"], running)
        self.why.follow(verdict if self.priced else None, PRICED_AT)
        if held and moved:
            self.why.open()
        self._book.put(hints is not None)
        self._clock.put(state.clock_on)
        self._book.disabled = not session.book_allowed
        if run and not running:
            self.aside.value = render.review_html(run)
        else:
            self.aside.value = self.chart_html(hints) if hints else self.about(chart)

    def _prompt(self, run: Run) -> str:
        words = f"{run.set.title()}: verdicts come at the end." if run.silent else "Your play."
        if run.rules != self._flash.table_rules():
            words += f" This run keeps the rules it began with: {rules_label(run.rules)}."
        return words
