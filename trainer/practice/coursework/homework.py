"""The assignments that a player has opened by their codes."""

from __future__ import annotations

from dataclasses import dataclass, field

from trainer.practice.coursework.assignment import Assignment, from_code
from trainer.practice.session import SavedView


@dataclass
class Satchel:
    turn: int = 0
    codes: list[str] = field(default_factory=list)  # the latest last
    name: str = ""  # for hand-in files


class Homework(SavedView[Satchel]):
    place = "homework"
    plain = Satchel

    def take_on(self, text: str) -> Assignment:
        assignment = from_code(text)

        def change(satchel: Satchel) -> None:
            others = [code for code in satchel.codes if from_code(code).id != assignment.id]
            satchel.codes = [*others, assignment.code]

        self._step(change)
        return assignment
