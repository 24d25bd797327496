"""The Drill tab."""

from __future__ import annotations

from collections.abc import Callable
from decimal import Decimal

from trainer.engine.chart import CELLS
from trainer.engine.rules import Rules, rules_label
from trainer.panels.frame import Frame
from trainer.panels.parts import box, show
from trainer.panels.quiz import QuizPanel
from trainer.practice.drill import LENGTHS, Drill
from trainer.practice.facts import BLACKJACK
from trainer.practice.grading import chart_for
from trainer.practice.run import Run
from trainer.practice.schedule import EXAM
from trainer.render import drill as render
from trainer.render.verdict import prompt_html, verdict_html

_PRICED_AT = Decimal(100)  # nothing is bet here, but "Why?" speaks in dollars
_LENGTHS = {length: str(length) for length in LENGTHS}


class DrillPanel(QuizPanel):
    def __init__(self, frame: Frame, drill: Drill) -> None:
        super().__init__(frame, drill, drill.answer)
        self._drill = drill
        self._drawn_turn: int | None = None

        def setting(name: str) -> Callable[[object], None]:
            return lambda value: self.do(drill.choose, **{name: value})

        self._set = self.menu("Set", drill.sets, setting("set"))
        self._length = self.menu("Hands", _LENGTHS, setting("length"))
        self._book = self.switch("Show the chart", setting("book_on"))
        self._clock = self.switch("Clock", setting("clock_on"))
        controls = box(
            "bj-betting bj-run",
            self._set,
            self._length,
            self.step_button("stop", "Stop", drill.stop),
            self.step_button("start", "Start", drill.start, key="space", look="bj-primary"),
            self.step_button("next", "Next", drill.dismiss, key="space", look="bj-primary"),
        )
        self.children = [
            box("bj-main", self.stage, self.plays, controls),
            box("bj-side", box("bj-side-head", self._book, self._clock), self.aside),
            self.why.sheet,
        ]
        self._priced = drill.game == BLACKJACK
        if not self._priced:
            self.plays.only_the_felts()
            show(self.why.button, False)
        drill.reviews_due()  # reads the log now, and not on the first answer
        self.draw()

    def refresh(self) -> None:
        # Between runs it also shows the table's rules and what is due, which change elsewhere.
        if self._drill.refresh() or not self._drill.state.running:
            self.draw()

    def draw(self, prompt: str = "") -> None:
        drill, state = self._drill, self._drill.state
        run, running = state.run, state.running
        in_exam = bool(state.exam)
        verdict = run.verdict_on(run.last) if run and run.last and not in_exam else None
        rules = run.rules if run and running else drill.table_rules()
        chart = chart_for(rules, drill.game)
        hints = chart if state.book_on and not in_exam else None
        moved, self._drawn_turn = state.turn != self._drawn_turn, state.turn

        if run and running:
            seconds = run.seconds + drill.seconds_thinking() * (not run.held)
            felt = render.hand_felt(state.turn, run, seconds if state.clock_on else None, moved)
        else:
            felt = render.idle_felt(state, rules, drill.game, drill.reviews_due())
        line = prompt_html(prompt or _prompt(run if running else None, drill.table_rules()))
        if verdict and not prompt:
            line = verdict_html(verdict)
        self.ask(felt + line, run.question if run else None, hints, surrender=rules.surrender)

        held = bool(run and run.held)
        self.enable(start=not running, stop=running, next=held)
        show(self.buttons["start"], not running)
        show(self.buttons["next"], running)
        self.why.follow(verdict if self._priced else None, _PRICED_AT)
        if held and moved:
            self.why.open()
        self._set.put(state.set)
        self._length.put(len(CELLS) if state.set == EXAM else state.length, _LENGTHS)
        self._book.put(hints is not None)
        self._clock.put(state.clock_on)
        self._set.disabled, self._book.disabled = running, in_exam
        self._length.disabled = running or state.set == EXAM
        if run and not running:
            self.aside.value = render.review_html(run)
        elif hints or not (running or self._priced):  # before a quiz, show where the felt differs
            self.aside.value = self.chart_html(chart)
        else:
            self.aside.value = render.about_html(state, drill.sets[state.set], drill.game)


def _prompt(run: Run | None, at_the_table: Rules) -> str:
    if run is None:
        return "Choose a set, then press Start."
    kept = f" This run keeps the rules it began with: {rules_label(run.rules)}."
    words = "Exam: verdicts come at the end." if run.set == EXAM else "Your play."
    return words + kept * (run.rules != at_the_table)
