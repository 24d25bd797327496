"""Working through an assignment, once."""

from __future__ import annotations

from trainer.engine.errors import IllegalPlayError
from trainer.engine.rules import Rules, rules_to_json
from trainer.practice.coursework.assignment import Assignment
from trainer.practice.facts import ASSIGNMENT, Decision, SessionStore
from trainer.practice.flash_session import FlashSession
from trainer.practice.run import DrillState, Run, as_asked


class AssignmentSession(FlashSession):
    activity = ASSIGNMENT

    def __init__(self, store: SessionStore, assignment: Assignment) -> None:
        self.assignment, self.place = assignment, f"{ASSIGNMENT} {assignment.id}"
        super().__init__(store)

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
        for decision in self._store.decisions_in(self.assignment.id):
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
