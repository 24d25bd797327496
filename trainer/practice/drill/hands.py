"""Real cards for a topic of the chart."""

from __future__ import annotations

import random
from collections.abc import Callable
from typing import NamedTuple

from trainer.engine.actions import INSURANCE_PLAYS, Action, legal_plays
from trainer.engine.cards import ACE, DECK, TEN, Hand
from trainer.engine.chart import Topic
from trainer.engine.rules import Rules
from trainer.odds.frequency import INSURANCE, HandFrequencies
from trainer.practice.facts import Question

_FORMS = {"dealt": 6, "longer": 3, "split": 1}  # how often each is asked, where it exists
_BY_VALUE = {value: [card for card in DECK if card.value == value] for value in range(1, 11)}


class Shape(NamedTuple):
    """One way in which a topic comes up."""

    form: str  # dealt, longer or split
    values: tuple[int, ...]  # of the two cards; a longer hand's are drawn later
    legal: tuple[Action, ...]


def has_plain_hand(topic: Topic, frequencies: HandFrequencies) -> bool:
    """Whether it comes up with two freshly dealt cards."""
    return topic == INSURANCE or (topic, False) in frequencies.two_cards


def flash_hand(
    topic: Topic,
    rules: Rules,
    frequencies: HandFrequencies,
    rng: random.Random,
    *,
    plain: bool = False,
    wanted: Callable[[Shape], bool] | None = None,
) -> Question:
    """`plain` asks for two freshly dealt cards, and `wanted` for some shapes, if there are any."""
    if topic == INSURANCE:
        values = [ACE, TEN] if rng.random() < 0.25 else [rng.randint(2, 10), rng.randint(2, 10)]
        return _question(rules, values, ACE, False, rng, insurance=True)

    shapes = _shapes(topic, rules, frequencies)
    if wanted:
        shapes = [shape for shape in shapes if wanted(shape)] or shapes
    forms = [form for form in _FORMS if any(shape.form == form for shape in shapes)]
    [form] = forms[:1] if plain else rng.choices(forms, [_FORMS[form] for form in forms])
    if form == "longer":
        values = frequencies.longer_hand(topic, rng)
    else:
        values = list(rng.choice([shape.values for shape in shapes if shape.form == form]))
    return _question(rules, values, topic.cell.upcard, form == "split", rng)


def _shapes(topic: Topic, rules: Rules, frequencies: HandFrequencies) -> list[Shape]:
    shapes = []
    for form, after_split in (("dealt", False), ("split", True)):
        for values in frequencies.two_cards.get((topic, after_split), ()):
            hand = Hand(_BY_VALUE[value][0] for value in values)
            shapes.append(Shape(form, values, _legal(rules, hand, topic.cell.upcard, after_split)))
    if frequencies.has_longer_hands(topic):
        shapes.append(Shape("longer", (), (Action.HIT, Action.STAND)))
    return shapes


def _legal(rules: Rules, hand: Hand, upcard: int, after_split: bool) -> tuple[Action, ...]:
    return legal_plays(rules, hand, upcard, hands=rules.max_hands if after_split else 1)


def _question(
    rules: Rules,
    values: list[int],
    upcard: int,
    after_split: bool,
    rng: random.Random,
    *,
    insurance: bool = False,
) -> Question:
    # Drawn from the shoe's own cards, so that one deck never shows the same card twice.
    values = [*values, upcard]
    drawn = {
        v: rng.sample(_BY_VALUE[v] * rules.decks, values.count(v)) for v in sorted(set(values))
    }
    *cards, up = (drawn[value].pop() for value in values)
    hand = Hand(cards)
    legal = INSURANCE_PLAYS if insurance else _legal(rules, hand, upcard, after_split)
    return Question(rules, hand, up, legal, after_split)
