"""What the log says about how well a player knows each part of the chart."""

from __future__ import annotations

from collections import Counter
from copy import copy
from dataclasses import dataclass
from datetime import UTC, date, datetime, time

import fsrs

from trainer.engine.chart import Cell, Topic
from trainer.odds.frequency import HandFrequencies

FIRST_GUESS = 0.3  # the chance of missing something never asked, before any evidence
_GUESS_WEIGHT = 6  # in answers
_AFTER_A_MISS = 0.7
_LUCK = 0.02  # one right answer all but settles it; reviews and fair turns catch lucky guesses
_LEAST = 0.001
_OBVIOUS = 0.25  # a miss that costs this many bets is one that few people make

# No steps within a day: FSRS sees one answer per cell and day.
_FSRS = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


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
        self._frequencies = frequencies
        self.answers = 0
        self.records: dict[Topic, Record] = {}
        self._reviews: dict[Cell, fsrs.Card] = {}
        self._tested: set[Topic] = set()
        self._first_answers: Counter[tuple[bool, bool]] = Counter()  # by (obvious, right)

    def observe(self, topic: Topic, *, right: bool, hinted: bool, day: date) -> None:
        self.answers += 1
        if topic not in self._frequencies.chance:
            return
        record = self.records.setdefault(topic, Record(FIRST_GUESS))
        record.asked_at, record.missed_last = self.answers, not right
        record.read_off = right and hinted
        if not right:
            record.miss_chance, record.ever_missed = _AFTER_A_MISS, True
        if hinted:  # a right answer that was read off the chart shows nothing
            return
        if right:
            lucky = record.miss_chance * _LUCK
            record.miss_chance = max(_LEAST, lucky / (lucky + 1 - record.miss_chance))
        if topic not in self._tested:
            self._tested.add(topic)
            self._first_answers[self._obvious(topic), right] += 1
        self._review(topic.cell, right, _midnight(day))

    def supposing(self, topic: Topic, hinted: bool, day: date) -> LearnerModel:
        """A copy that has also seen a right answer on `topic`."""
        other = copy(self)
        vars(other).update({name: copy(part) for name, part in vars(self).items()})
        if topic in self.records:
            other.records[topic] = copy(self.records[topic])
        other.observe(topic, right=True, hinted=hinted, day=day)
        return other

    def miss_chance(self, topic: Topic, today: date) -> float:
        record = self.records.get(topic)
        if record is None or not (record.ever_missed or topic in self._tested):
            return self._untested(topic)
        if not self.due(topic.cell, today):
            return record.miss_chance
        recall = _FSRS.get_card_retrievability(self._reviews[topic.cell], _midnight(today))
        return max(record.miss_chance, 1 - recall)

    def due(self, cell: Cell, today: date) -> bool:
        return cell in self._reviews and self._reviews[cell].due.date() <= today

    def _obvious(self, topic: Topic) -> bool:
        return self._frequencies.miss_cost(topic) >= _OBVIOUS

    def _untested(self, topic: Topic) -> float:
        """Estimated from first answers on equally obvious hands, so experts skip the easy ones."""
        right, wrong = (self._first_answers[self._obvious(topic), r] for r in (True, False))
        return (wrong + FIRST_GUESS * _GUESS_WEIGHT) / (right + wrong + _GUESS_WEIGHT)

    def _review(self, cell: Cell, right: bool, day: datetime) -> None:
        card = self._reviews.get(cell) or fsrs.Card(card_id=0, due=day)
        if card.last_review is None or card.last_review < day:
            rating = fsrs.Rating.Good if right else fsrs.Rating.Again
            self._reviews[cell] = _FSRS.review_card(card, rating, day)[0]


def _midnight(day: date) -> datetime:
    # FSRS counts whole days between reviews, so an evening and the next morning must be one apart.
    return datetime.combine(day, time(), UTC)
