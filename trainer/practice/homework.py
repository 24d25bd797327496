"""A student's side of assignments: those taken on by code, and working through one."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from trainer.engine.errors import IllegalPlayError
from trainer.engine.rules import Rules, rules_to_json
from trainer.practice.assignment import Assignment, from_code
from trainer.practice.facts import ASSIGNMENT, Decision, Ledger
from trainer.practice.run import DrillState, Run, as_asked
from trainer.practice.runner import Runner
from trainer.practice.step import SavedView


@dataclass
class Satchel:
    turn: int = 0
    codes: list[str] = field(default_factory=list)  # the latest last
    name: str = ""  # for hand-in files


class Homework(SavedView[Satchel]):
    place = "homework"

    def take_on(self, text: str) -> Assignment:
        assignment = from_code(text)

        def change(satchel: Satchel) -> None:
            others = [code for code in satchel.codes if from_code(code).id != assignment.id]
            satchel.codes = [*others, assignment.code]

        self._step(change)
        return assignment

    def sign(self, name: str) -> None:
        self._step(lambda satchel: vars(satchel).update(name=name))

    def _restore(self, saved: dict[str, Any]) -> Satchel:
        return Satchel(**saved)

    def _dump(self, state: Satchel) -> dict[str, Any]:
        return vars(state)


class AssignmentRun(Runner):
    activity = ASSIGNMENT

    def __init__(self, ledger: Ledger, assignment: Assignment) -> None:
        self.assignment, self.place = assignment, f"{ASSIGNMENT} {assignment.id}"
        super().__init__(ledger)

    @property
    def book_allowed(self) -> bool:
        return self.assignment.book_allowed

    @property
    def can_start(self) -> bool:
        return self.state.run is None

    def table_rules(self) -> Rules:
        return self.assignment.rules

    def answers(self) -> list[Decision]:
        """The first to each hand, in order. A merged progress file may hold a second try."""
        hands, first = self.assignment.hands, list[Decision]()
        for decision in self._ledger.decisions_in(self.assignment.id):
            if len(first) < len(hands) and decision.question == hands[len(first)]:
                first.append(decision)
        return first

    def _begin(self, state: DrillState) -> None:
        if state.run:
            raise IllegalPlayError("An assignment is done once.")
        assignment, rules = self.assignment, rules_to_json(self.assignment.rules)
        state.run = Run(assignment.id, ASSIGNMENT, len(assignment.hands), rules, [])
        for decision in self.answers():  # from a progress file
            state.run.record(decision)
        state.turn += 1
        self._ask(state, state.run)

    def _ask(self, state: DrillState, run: Run, unsaved: Decision | None = None) -> None:
        if run.answered < run.length:
            run.asking = as_asked(self.assignment.hands[run.answered])
            run.hinted = state.book_on and self.book_allowed
