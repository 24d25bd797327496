"""The assignments that a player has opened by their codes."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from trainer.practice.assignment import Assignment, from_code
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
