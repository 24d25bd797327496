"""Which index play to ask next, with which cards, and at what count."""

from __future__ import annotations

import random
from collections.abc import Sequence
from copy import copy
from datetime import date

from trainer.engine.actions import Action
from trainer.engine.chart import Cell, Topic, topic_of
from trainer.engine.counting import Index, true_count
from trainer.engine.rules import Rules
from trainer.odds.frequency import INSURANCE, frequencies_at
from trainer.practice.count.grading import grade_count
from trainer.practice.days import Zone, day_of
from trainer.practice.drill.hands import flash_hand
from trainer.practice.drill.learner_model import LearnerModel
from trainer.practice.drill.schedule import next_topic
from trainer.practice.facts import Asked, CountAnswer, Question

_DISTANCES = (0, 0, 0, 1, 1, 2, 3)  # from the nearest count on that side; the edge is the test
_UNPROVEN_SIDE = 4  # times as likely as a proven one. Always asking it would give the play away
_ONCE_KNOWN = 1e-9  # a known play is asked only when the others are resting, or in its fair turn


class IndexSchedule:
    """The drill's scheduler, over index plays: it weighs each by its gain, and needs both sides."""

    def __init__(self, rules: Rules, indices: Sequence[Index], zone: Zone) -> None:
        self._rules, self._zone = rules, zone
        self._frequencies = frequencies_at(rules)
        self._indices = {index.cell: index for index in indices}
        self._topics = {index.cell: self._topic_of(index) for index in indices}
        self._model = LearnerModel(self._frequencies)
        # The sides on which the latest answer was right without help; True is at or above.
        self._proven: dict[Cell, set[bool]] = {cell: set() for cell in self._indices}

    def learn_from(self, answer: CountAnswer) -> None:
        """Give it answers in the order of play. It skips those that are about something else."""
        index = answer.index
        ours = self._indices.get(index.cell) if index else None
        if index is None or ours is None or index._replace(gain=ours.gain) != ours:
            return
        right = grade_count(answer).correct
        if right and answer.asked != Asked.INDEX:  # at the table the count is seldom near the index
            return
        day = day_of(answer.time, self._zone)
        self._model.observe(self._topics[index.cell], right=right, hinted=answer.hinted, day=day)
        side = true_count(answer.running, answer.unseen) >= index.threshold
        if not right:
            self._proven[index.cell].discard(side)
        elif not answer.hinted:
            self._proven[index.cell].add(side)

    def knows(self, index: Index) -> bool:
        return len(self._proven[index.cell]) == 2

    def next_question(self, today: date, rng: random.Random) -> tuple[Index, Question, int]:
        """An index, a hand that it decides, and a true count."""
        weighed = copy(self._frequencies)
        weighed.at_stake = {
            self._topics[cell]: index.gain * (_ONCE_KNOWN if self._at_rest(index, today) else 1)
            for cell, index in self._indices.items()
        }
        topic = next_topic(list(weighed.at_stake), weighed, self._model, today, rng)
        index = self._indices[topic.cell]
        question = flash_hand(
            topic,
            self._rules,
            self._frequencies,
            rng,
            plain=not self.knows(index),
            wanted=lambda shape: _decides(index, shape.legal),
        )
        sides = (True, False)
        weights = [1 if side in self._proven[index.cell] else _UNPROVEN_SIDE for side in sides]
        [above], distance = rng.choices(sides, weights), rng.choice(_DISTANCES)
        count = index.threshold + distance if above else index.threshold - 1 - distance
        return index, question, count

    def _at_rest(self, index: Index, today: date) -> bool:
        return self.knows(index) and not self._model.due(index.cell, today)

    def _topic_of(self, index: Index) -> Topic:
        """With surrender, say, an index may decide only the hands that cannot surrender."""
        if index.cell == INSURANCE.cell:
            return INSURANCE
        chart, offers = self._frequencies.chart, self._frequencies.offers[index.cell]
        return min(topic_of(chart, index.cell, legal) for legal in offers if _decides(index, legal))


def _decides(index: Index, legal: tuple[Action, ...]) -> bool:
    return index.play_at(index.threshold, legal) != index.play_at(index.threshold - 1, legal)
