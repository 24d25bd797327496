"""Working through an assignment, once."""

from __future__ import annotations

from trainer.engine.errors import IllegalPlayError
from trainer.engine.rules import Rules, rules_to_json
from trainer.practice.coursework.assignment import Assignment
from trainer.practice.facts import ASSIGNMENT, CHECK, Decision, Question, SessionStore
from trainer.practice.grading import book_play
from trainer.practice.play_session import PlaySession
from trainer.practice.run import DrillState, Run, as_asked


def assignment_place(assignment: Assignment) -> str:
    return f"{ASSIGNMENT} {assignment.id}"


class AssignmentSession(PlaySession):
    """One view of a player's work on one assignment."""

    activity = ASSIGNMENT

    def __init__(self, store: SessionStore, assignment: Assignment) -> None:
        self.assignment, self.place = assignment, assignment_place(assignment)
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
        """The first answer to each hand, up to the first hand that has none.

        A merged progress file may hold a second try.
        """
        unused, answers = self._store.decisions_in(self.assignment.id), []
        for hand in self.assignment.hands:
            answer = next((decision for decision in unused if decision.question == hand), None)
            if answer is None:
                break
            unused.remove(answer)
            answers.append(answer)
        return answers

    def _begin(self, state: DrillState) -> None:
        if state.run:
            raise IllegalPlayError("An assignment is done once.")
        assignment, rules = self.assignment, rules_to_json(self.assignment.rules)
        kind = CHECK if assignment.learn_step == CHECK else ASSIGNMENT
        run = Run(id=assignment.id, set=kind, length=len(assignment.hands), rules_json=rules)
        for given in self.answers():  # from a progress file
            right = given.action == book_play(given.question)
            asked = as_asked(given.question)
            run.count(asked, given.action.value, right=right, seconds=given.seconds)
            if given.hinted:
                run.hinted_answers += 1
        state.run = run

    def _may_hint(self, run: Run) -> bool:
        return self.assignment.book_allowed

    def _next_hand(self, run: Run, unsaved: Decision | None) -> Question:
        return self.assignment.hands[run.answered]
