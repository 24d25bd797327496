"""A student's vote when the teacher asks the room."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from trainer.engine.actions import Action
from trainer.engine.errors import IllegalPlayError
from trainer.practice.coursework.assignment import from_code
from trainer.practice.facts import POLL, Fact, Ledger, Lesson
from trainer.practice.session import SavedView


@dataclass
class Ballot:
    turn: int = 0
    poll: str = ""  # the code of the one on the screen
    vote: str = ""


class Voter(SavedView[Ballot]):
    place = POLL
    plain = Ballot

    def __init__(self, ledger: Ledger, lesson: Callable[[], Lesson]) -> None:
        self.lesson = lesson
        super().__init__(ledger)

    def follow(self) -> None:
        """Turn to the teacher's present question."""

        def change(ballot: Ballot) -> None:
            if ballot.poll != (poll := self.lesson().poll):
                ballot.turn, ballot.poll, ballot.vote = ballot.turn + 1, poll, ""

        self.refresh()
        if self.state.poll != self.lesson().poll:
            self._step(change, any_turn=True)

    def vote(self, action: Action) -> None:
        def change(ballot: Ballot) -> list[Fact]:
            lesson = self.lesson()
            if not ballot.poll or ballot.poll != lesson.poll or lesson.revealed or ballot.vote:
                raise IllegalPlayError("That vote came too late, or you have already voted.")
            poll = from_code(ballot.poll)
            ballot.vote = action.value
            return [self._decision(poll.hands[0], action, POLL, poll.id)]

        self._step(change)
