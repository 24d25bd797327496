"""Hands that two charts play differently.

A cell can differ while some of its hands do not: "double, else hit" and "hit" agree on three cards.
"""

from __future__ import annotations

import random

from trainer.engine.chart import CELLS, Chart, Topic, play_in, topic_of
from trainer.engine.rules import Rules
from trainer.odds.frequency import HandFrequencies
from trainer.practice.drill.hands import Shape, flash_hand
from trainer.practice.facts import Question


def differing_topics(frequencies: HandFrequencies, other: Chart) -> list[Topic]:
    """Those with some hand that `other` plays differently."""
    chart = frequencies.chart
    found = {
        topic_of(chart, cell, legal)
        for cell in CELLS
        if chart[cell] != other[cell]
        for legal in frequencies.offers[cell]
        if play_in(chart, cell, legal) != play_in(other, cell, legal)
    }
    return sorted(found)


def changed_topics(frequencies: HandFrequencies, other: Chart) -> list[Topic]:
    """For another table's book. It takes in hands whose old play is not on offer here."""
    changed = {Topic(cell, False) for cell in CELLS if frequencies.chart[cell] != other[cell]}
    return sorted({*differing_topics(frequencies, other), *changed & frequencies.chance.keys()})


def differing_hand(
    topic: Topic, rules: Rules, frequencies: HandFrequencies, other: Chart, rng: random.Random
) -> Question:
    """The plainest such hand, for one of `differing_topics`."""

    def differs(shape: Shape) -> bool:
        ours = play_in(frequencies.chart, topic.cell, shape.legal)
        return ours != play_in(other, topic.cell, shape.legal)

    return flash_hand(topic, rules, frequencies, rng, plain=True, wanted=differs)
