"""Which hand to ask next."""

from __future__ import annotations

import random
from collections.abc import Collection, Sequence
from datetime import date

from trainer.engine.chart import CELLS, Cell, Topic
from trainer.odds.baccjack_figures import DIFFERENCES
from trainer.odds.frequency import INSURANCE, HandFrequencies
from trainer.practice.drill.learner_model import LearnerModel
from trainer.practice.grading import CLOSE_CALL

EXAM = "exam"
SETS = {
    "smart": "Smart",
    "hard": "Hard totals",
    "soft": "Soft totals",
    "pair": "Pairs",
    "close": "Close calls",
    "mistakes": "My mistakes",
    "picked": "Picked cells",
    EXAM: "Exam: the whole chart",
}
_REST = 3  # hands between two askings of a topic
_REST_WHEN_HINTED = 100
_RETURN_WITHIN = 12  # hands within which a miss is asked again; later it competes like any topic
_FAIR_TURN = 10  # one hand in this many goes to the topic that has waited longest
_ON_THE_CHART = {*CELLS, INSURANCE.cell}


def topics_in(
    name: str, frequencies: HandFrequencies, model: LearnerModel, picked: Collection[Cell]
) -> list[Topic]:
    def belongs(topic: Topic) -> bool:
        match name:
            case "smart":
                return True
            case "close":
                return frequencies.miss_cost(topic) < CLOSE_CALL
            case "mistakes":
                return topic in model.records and model.records[topic].ever_missed
            case "differs":
                return topic.cell in DIFFERENCES and not topic.barred
            case "picked":
                return topic.cell in picked
        return topic.cell.kind == name

    return [topic for topic in frequencies.chance if topic.cell in _ON_THE_CHART and belongs(topic)]


def next_topic(
    topics: Sequence[Topic],
    frequencies: HandFrequencies,
    model: LearnerModel,
    today: date,
    rng: random.Random,
) -> Topic:
    """The one most worth asking: how often it comes, times what a miss costs, times its chance."""

    def waited(topic: Topic) -> int:
        record = model.records.get(topic)
        return model.answers - record.asked_at if record else model.answers + _RETURN_WITHIN + 1

    def worth(topic: Topic) -> float:
        value = frequencies.at_stake[topic] * model.miss_chance(topic, today)
        # A hinted answer proves nothing, but without a long rest the same few would go round.
        if topic in model.records and model.records[topic].read_off:
            value *= min(1, waited(topic) / _REST_WHEN_HINTED) ** 4
        return value * rng.uniform(0.7, 1.3)  # so that two runs do not open with the same hands

    rested = [topic for topic in topics if waited(topic) >= _REST]
    if not rested or (model.answers + 1) % _FAIR_TURN == 0:
        return max(topics, key=lambda topic: (waited(topic), worth(topic)))
    misses = [t for t in rested if waited(t) <= _RETURN_WITHIN and model.records[t].missed_last]
    return max(misses, key=waited) if misses else max(rested, key=worth)
