"""Real cards for a topic of the chart."""

from __future__ import annotations

import random

from trainer.engine.actions import INSURANCE_PLAYS, legal_plays
from trainer.engine.cards import ACE, DECK, TEN, Hand
from trainer.engine.chart import Topic
from trainer.engine.rules import Rules
from trainer.odds.frequency import INSURANCE, HandFrequencies
from trainer.practice.facts import Question

_FORMS = {"dealt": 6, "longer": 3, "split": 1}  # how often each is asked, where it exists
_BY_VALUE = {value: [card for card in DECK if card.value == value] for value in range(1, 11)}


def flash_hand(
    topic: Topic,
    rules: Rules,
    frequencies: HandFrequencies,
    rng: random.Random,
    *,
    plain: bool = False,
) -> Question:
    """`plain` asks for two freshly dealt cards, if the topic has any."""
    if topic == INSURANCE:
        values = [ACE, TEN] if rng.random() < 0.25 else [rng.randint(2, 10), rng.randint(2, 10)]
        return _question(rules, values, ACE, False, rng, insurance=True)

    exists = {
        "dealt": (topic, False) in frequencies.two_cards,
        "longer": frequencies.has_longer_hands(topic),
        "split": (topic, True) in frequencies.two_cards,
    }
    forms = [form for form in _FORMS if exists[form]]
    [form] = forms[:1] if plain else rng.choices(forms, [_FORMS[form] for form in forms])
    if form == "longer":
        values = frequencies.longer_hand(topic, rng)
    else:
        values = list(rng.choice(frequencies.two_cards[topic, form == "split"]))
    return _question(rules, values, topic.cell.upcard, form == "split", rng)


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
    legal = legal_plays(rules, hand, hands=rules.max_hands if after_split else 1)
    return Question(rules, hand, up, INSURANCE_PLAYS if insurance else legal, after_split)
