"""What the log says about how well a player knows each part of the chart."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass
from datetime import date

from trainer.engine.chart import Cell, Topic
from trainer.odds.frequency import HandFrequencies
from trainer.practice.answer_log import Graded
from trainer.practice.drill.first_answers import FirstAnswers, is_obvious
from trainer.practice.reviews import Reviews

OPENING = 20  # a player's first hands in the drill, which the schedule treats apart
_AFTER_A_MISS = 0.7  # the chance of missing again: one correction seldom does it
_KNOWN_BELOW = 0.5  # the chance of a miss
_LUCK = 0.02  # one right answer all but settles it; reviews and fair turns catch lucky guesses
_FADES_IN = 10_000  # answers to other hands, after which a known one is as doubtful as a new one


@dataclass
class Record:
    """How a player has done on one topic."""

    miss_chance: float
    asked_at: int = 0  # counted in answers
    missed_last: bool = False
    ever_missed: bool = False
    read_off: bool = False  # the last answer was right, with the chart on


class LearnerModel:
    """Estimates the chance of missing each topic. Give it answers in the order of play."""

    def __init__(self, frequencies: HandFrequencies) -> None:
        self._frequencies, self._chart = frequencies, frequencies.chart
        self.answers = 0
        self.records: dict[Topic, Record] = {}
        self.opening: list[Topic] = []  # the first hands answered in the drill
        self._reviews = Reviews()
        self._tested: set[Topic] = set()
        self._first_answers = FirstAnswers(self._chart)

    def learn_from(self, answer: Graded) -> None:
        topic, right, hinted, day, _rules, activity, _run = answer
        if topic:
            self.observe(topic, right=right, hinted=hinted, day=day, in_drill=activity == "drill")

    def observe(
        self, topic: Topic, *, right: bool, hinted: bool, day: date, in_drill: bool = True
    ) -> None:
        self.answers += 1
        if topic not in self._frequencies.chance:
            return
        if in_drill and len(self.opening) < OPENING:
            self.opening.append(topic)
        if topic not in self.records:
            self.records[topic] = Record(self._first_answers.miss_chance(topic))
        record = self.records[topic]
        record.asked_at, record.missed_last = self.answers, not right
        record.read_off = right and hinted
        if not right:
            record.miss_chance, record.ever_missed = _AFTER_A_MISS, True
        if hinted:  # a right answer that was read off the chart shows nothing
            return
        if right:
            lucky = record.miss_chance * _LUCK
            record.miss_chance = lucky / (lucky + 1 - record.miss_chance)
        if topic not in self._tested:
            self._tested.add(topic)
            self._first_answers.add(topic, right=right)
        # What never had to be learnt will not be forgotten.
        if record.ever_missed or topic.cell in self._reviews or not is_obvious(self._chart, topic):
            self._reviews.observe(topic.cell, right=right, day=day)

    def supposing(self, topic: Topic, hinted: bool, day: date) -> LearnerModel:
        """A copy that has also seen a right answer on `topic`."""
        other = copy(self)
        other.records, other.opening = self.records.copy(), self.opening.copy()
        other._reviews, other._tested = copy(self._reviews), self._tested.copy()
        other._first_answers = self._first_answers.copy()
        if topic in self.records:
            other.records[topic] = copy(self.records[topic])
        other.observe(topic, right=True, hinted=hinted, day=day)
        return other

    def miss_chance(self, topic: Topic, today: date) -> float:
        record = self.records.get(topic)
        if record is None or not (record.ever_missed or topic in self._tested):
            return self._first_answers.miss_chance(topic)
        faded = min(1, (self.answers - record.asked_at) / _FADES_IN)
        chance = max(record.miss_chance, faded * self._first_answers.first_guess(topic))
        if not self.due(topic.cell, today):
            return chance
        return max(chance, 1 - self._reviews.recall(topic.cell, today))

    def knows(self, cell: Cell) -> bool:
        """It has been answered rightly without help, and not missed since."""
        topic = Topic(cell, False)
        return topic in self._tested and self.records[topic].miss_chance < _KNOWN_BELOW

    def has_missed(self, cell: Cell) -> bool:
        record = self.records.get(Topic(cell, False))
        return record is not None and record.ever_missed

    def due(self, cell: Cell, today: date) -> bool:
        return self._reviews.due(cell, today)
