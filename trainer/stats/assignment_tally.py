"""A class's attempts at an assignment, and which of each student's is marked."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

import pandas as pd

from trainer.practice.coursework.assignment import Assignment, is_late
from trainer.practice.coursework.numbering import Numbering
from trainer.practice.facts import Question
from trainer.practice.grading import book_play
from trainer.stats.class_tally import ClassTally, Play, plays_in
from trainer.stats.classroom import ClassLog


class Answer(NamedTuple):
    """Columns of the log. Answers sort into the order of play."""

    order_us: int
    id: str
    time: datetime
    cards: str
    upcard: str
    hinted: bool
    seconds: float
    play: Play


Attempt = dict[int, Answer]  # by the question's number


class Work(NamedTuple):
    """A student's attempts at an assignment, and the one of them that is marked."""

    attempts: list[Attempt]
    marked: Attempt
    finished: list[Attempt]

    def is_late(self, due: datetime | None) -> bool:
        """A late retake does not make late what was finished in time."""
        return all(_ran_over(attempt, due) for attempt in self.finished or [self.marked])

    def has_late_retake(self, due: datetime | None) -> bool:
        """It was finished in time, but the mark comes from a retake that was not."""
        return _ran_over(self.marked, due) and not self.is_late(due)


def _ran_over(attempt: Attempt, due: datetime | None) -> bool:
    return any(is_late(answer.time, due) for answer in attempt.values())


class QuestionResult(NamedTuple):
    """How the class answered one question, in the attempts that are marked."""

    number: int
    hand: Question
    book: str
    answered: int
    wrong: Counter[str]  # by the play made


class AssignmentTally(ClassTally):
    """Counts only each student's marked attempt."""

    def __init__(self, log: ClassLog, assignment: Assignment) -> None:
        super().__init__(log)
        self.assignment = assignment
        self.work: dict[str, Work] = {}  # by id, for those who have begun
        self._answers: dict[str, list[Answer]] = {}

    def questions(self) -> list[QuestionResult]:
        results = []
        for number, hand in enumerate(self.assignment.hands, start=1):
            plays = [w.marked[number].play for w in self.work.values() if number in w.marked]
            wrong = Counter(play.action for play in plays if not play.right)
            results.append(QuestionResult(number, hand, book_play(hand).value, len(plays), wrong))
        return results

    def _add(self, rows: pd.DataFrame) -> None:
        rows = rows[rows["run"] == self.assignment.id]
        if rows.empty:
            return
        columns = [rows[name].tolist() for name in Answer._fields if name != "play"]
        new = defaultdict(list)
        for who, *fields in zip(rows["player_id"], *columns, plays_in(rows), strict=True):
            new[who].append(Answer(*fields))
        # A hand-in can bring an earlier try, and a retake a better one, so count each afresh.
        for who, answers in new.items():
            answers = sorted([*self._answers.get(who, []), *answers])
            self._forget([who])
            if work := _work_of(self.assignment, answers):
                self._answers[who], self.work[who] = answers, work
                for answer in work.marked.values():
                    self._count(who, answer.play, hinted=answer.hinted)

    def _forget(self, player_ids: Iterable[str]) -> None:
        for who in player_ids:
            super()._forget([who])
            self._answers.pop(who, None)
            self.work.pop(who, None)


def _work_of(assignment: Assignment, answers: list[Answer]) -> Work | None:
    """The best finished attempt is marked, the earliest of equals; or else the first, so far."""
    numbering = Numbering(assignment)
    by_number: dict[int, Attempt] = defaultdict(dict)
    for answer in answers:
        place = numbering.next(answer.cards, answer.upcard)
        if place and place.attempt <= assignment.attempts:
            by_number[place.attempt][place.question] = answer
    attempts = list(by_number.values())
    if not attempts:
        return None
    finished = [attempt for attempt in attempts if len(attempt) == len(assignment.hands)]
    marked = max(finished, key=_right_in, default=attempts[0])
    return Work(attempts, marked, finished)


def _right_in(attempt: Attempt) -> int:
    return sum(answer.play.right for answer in attempt.values())


class Tallies:
    """The tallies of one log. Each is kept once it is made, and handed out up to date."""

    def __init__(self, log: ClassLog) -> None:
        self.log = log
        self._all_play = {only: ClassTally(log, free_play_only=only) for only in (False, True)}
        self._assignments: dict[str, AssignmentTally] = {}

    def all_play(self, *, free_play_only: bool = False) -> ClassTally:
        tally = self._all_play[free_play_only]
        tally.catch_up()
        return tally

    def of(self, assignment: Assignment) -> AssignmentTally:
        if assignment.id not in self._assignments:
            self._assignments[assignment.id] = AssignmentTally(self.log, assignment)
        tally = self._assignments[assignment.id]
        tally.catch_up()
        return tally
