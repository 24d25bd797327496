"""Which hands a unit, a review or the check asks."""

from __future__ import annotations

import random
from collections.abc import Iterable

from trainer.engine.chart import Topic
from trainer.odds.thumbs import Thumb
from trainer.practice.drill.hands import flash_hand
from trainer.practice.facts import Question
from trainer.practice.learn.mastery import (
    CHECK_HANDS,
    LEAST_RIGHT,
    Mastery,
    Standing,
    cells_of,
    checkpoints,
)
from trainer.practice.learn.units import Unit, thumbs_in_order, unit_of

_MOST_TO_MEND = 4  # of one rule in one run
_REVIEW_HANDS = 2  # of one rule
_EARLIER_HANDS = 3  # mixed into a unit
_OWN_HANDS_FIRST = 3  # a unit opens with what it has just taught


def hands_for(topics: Iterable[Topic], mastery: Mastery, rng: random.Random) -> list[Question]:
    """Each in its plainest form."""
    return [
        flash_hand(topic, mastery.rules, mastery.frequencies, rng, plain=True) for topic in topics
    ]


def proving(thumb: Thumb, mastery: Mastery, rng: random.Random) -> list[Topic]:
    """A few hands that, answered rightly, show that the rule is known."""
    topics = mastery.to_mend(thumb)[:_MOST_TO_MEND]
    groups = checkpoints(thumb)
    while True:
        asked = {topic.cell for topic in topics if not topic.barred}
        unproven = [group for group in groups if not group & asked]
        if not unproven and len(topics) >= LEAST_RIGHT:
            return topics
        cells = [cell for cell in cells_of(thumb) if cell not in asked] or list(cells_of(thumb))
        rng.shuffle(cells)
        best = max(cells, key=lambda cell: sum(cell in group for group in unproven or groups))
        topics.append(Topic(best, False))


def reviewing(thumb: Thumb, mastery: Mastery, rng: random.Random, count: int) -> list[Topic]:
    return rng.sample(proving(thumb, mastery, rng), count)


def plan_test(unit: Unit, mastery: Mastery, rng: random.Random) -> list[Topic]:
    """The unit's own hands. Rules that are already mastered get fewer, unless all of them are."""
    thumbs = unit.thumbs(mastery.chart)
    mastered = mastery.mastered(thumbs)
    topics = []
    for thumb in thumbs:
        if thumb in mastered and mastered != thumbs:
            topics += reviewing(thumb, mastery, rng, 1)
        else:
            topics += proving(thumb, mastery, rng)
    return rng.sample(topics, len(topics))


def plan_unit(unit: Unit, mastery: Mastery, rng: random.Random) -> list[Topic]:
    """The unit's own hands, mixed with a few from the units before it."""
    topics = plan_test(unit, mastery, rng)
    earlier = _earlier_thumbs(unit, mastery)
    # Someone who has skipped ahead is not asked what they were never taught.
    met = [thumb for thumb in earlier if mastery.standing(thumb) is not Standing.NEW]
    for thumb in rng.sample(met, min(len(met), _EARLIER_HANDS)):
        [topic] = reviewing(thumb, mastery, rng, 1)
        topics.insert(rng.randint(_OWN_HANDS_FIRST, len(topics)), topic)
    return topics


def _earlier_thumbs(unit: Unit, mastery: Mastery) -> list[Thumb]:
    earlier = []
    for thumb in thumbs_in_order(mastery.chart):
        if unit_of(thumb) is unit:
            break
        earlier.append(thumb)
    return earlier


def plan_review(thumbs: Iterable[Thumb], mastery: Mastery, rng: random.Random) -> list[Topic]:
    topics = [topic for thumb in thumbs for topic in reviewing(thumb, mastery, rng, _REVIEW_HANDS)]
    return rng.sample(topics, len(topics))


def plan_check(mastery: Mastery, rng: random.Random) -> list[Topic]:
    """A hand of every rule, and then more of the rules that have the most boundaries."""
    blank = Mastery(mastery.rules)  # everyone's check is equally hard
    thumbs = thumbs_in_order(mastery.chart)
    rng.shuffle(thumbs)
    thumbs.sort(key=lambda thumb: len(set(thumb.codes)), reverse=True)
    by_rule = [reviewing(thumb, blank, rng, LEAST_RIGHT) for thumb in thumbs]
    in_turn = [topic for turn in zip(*by_rule, strict=True) for topic in turn]
    return rng.sample(in_turn[:CHECK_HANDS], CHECK_HANDS)
