"""The assignments that a player has opened by their codes."""

from __future__ import annotations

from dataclasses import dataclass, field
from urllib.parse import unquote

from trainer.practice.coursework.assignment import Assignment, by_id, from_code
from trainer.practice.session import Session


@dataclass
class HomeworkState:
    """The codes of a player's assignments, and the name to sign them with."""

    turn: int = 0
    codes: list[str] = field(default_factory=list)  # the latest last
    name: str = ""  # for hand-in files
    betting: bool = True  # off if the latest link came from a class with No betting


class HomeworkSession(Session[HomeworkState]):
    """One view of a player's list of assignments."""

    place = "homework"
    plain = HomeworkState

    def take_on(self, text: str) -> Assignment:
        assignment = from_code(text)

        def change(state: HomeworkState) -> None:
            others = [code for code in state.codes if from_code(code).id != assignment.id]
            state.codes = [*others, assignment.code]
            state.betting = "betting=off" not in unquote(text)

        self._step(change)
        return assignment

    def take_over(self, codes: list[str]) -> None:
        """Add the assignments of a progress file that are not here yet."""

        def change(state: HomeworkState) -> None:
            known = by_id([*state.codes, *codes])
            state.codes = [assignment.code for assignment in known.values()]

        if codes:
            self._step(change)
