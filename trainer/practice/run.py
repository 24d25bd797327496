"""The drill's settings and its run in progress, and their stored form."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from trainer.engine.actions import Action
from trainer.engine.chart import Cell
from trainer.engine.rules import Rules, rules_from_json
from trainer.practice.drill.schedule import EXAM
from trainer.practice.facts import BLACKJACK, Decision, Question, question_from_text
from trainer.practice.grading import Verdict, book_play, grade

# A question as stored: cards, upcard, legal plays, and whether it follows a split.
Asked = tuple[str, str, str, bool]


@dataclass
class Run:
    id: str
    set: str
    length: int
    rules_json: str
    picked: list[Cell]
    game: str = BLACKJACK
    exam_cells: list[int] = field(default_factory=list)  # still to ask, as places in CELLS
    asking: Asked | None = None
    hinted: bool = False
    last: tuple[Asked, str] | None = None  # the latest answer
    held: bool = False  # that answer was a miss, and stays until it is dismissed
    answered: int = 0
    hinted_answers: int = 0
    streak: int = 0
    best_streak: int = 0
    seconds: float = 0
    misses: list[tuple[Asked, str]] = field(default_factory=list)

    @property
    def rules(self) -> Rules:
        return rules_from_json(self.rules_json)

    @property
    def over(self) -> bool:
        return self.asking is None and not self.held

    @property
    def question(self) -> Question | None:
        return question_from_text(self.rules_json, *self.asking, self.game) if self.asking else None

    def record(self, decision: Decision) -> bool:
        """Count an answer. True if it was right."""
        right = decision.action == book_play(decision.question)
        self.last, self.asking = (as_asked(decision.question), decision.action.value), None
        self.answered += 1
        self.hinted_answers += decision.hinted
        self.seconds += decision.seconds
        self.streak = (self.streak + 1) * right
        self.best_streak = max(self.best_streak, self.streak)
        if not right:
            self.misses.append(self.last)
        return right

    def verdict_on(self, answer: tuple[Asked, str]) -> Verdict:
        asked, action = answer
        return grade(question_from_text(self.rules_json, *asked, self.game), Action(action))


@dataclass
class DrillState:
    turn: int = 0
    set: str = "smart"
    length: int = 20
    book_on: bool = False
    clock_on: bool = False
    picked: list[Cell] = field(default_factory=list)
    run: Run | None = None  # in progress, or just finished

    @property
    def running(self) -> bool:
        return self.run is not None and not self.run.over

    @property
    def exam(self) -> str:
        """The id of the exam under way, if there is one."""
        return self.run.id if self.run and self.running and self.run.set == EXAM else ""


def as_asked(question: Question) -> Asked:
    return str(question.cards), str(question.upcard), " ".join(question.legal), question.after_split


def dump_drill(state: DrillState) -> dict[str, Any]:
    return vars(state) | {"run": state.run and vars(state.run)}


def load_drill(saved: dict[str, Any]) -> DrillState:
    state = DrillState(**saved)
    state.run = Run(**saved["run"]) if saved.get("run") else None
    for part in (state, state.run):
        if part:
            part.picked = [Cell(*cell) for cell in part.picked]
    return state
