"""The hand that someone means by a cell of a chart, or by a few typed words."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import NamedTuple

from trainer.engine.cards import ACE, TEN, Card, Hand, playable_hand, to_card, value_label
from trainer.engine.chart import ROWS, Cell
from trainer.engine.errors import CardError
from trainer.engine.rules import Rules
from trainer.practice.facts import BLACKJACK, Question
from trainer.practice.grading import by_the_book, fresh_question
from trainer.practice.pricing import explain

LONGEST_TEXT = 80
_AGAINST = re.compile(r"\s*(?:AGAINST|VERSUS|VS?\.?(?![B-IL-PRU-Z]))\s*")  # not the V in a word
_TOTAL = re.compile(r"(?P<kind>HARD|SOFT|)\s*(?P<total>[0-9]{1,2})")
_CARD = r"(?:10|[2-9ATJQK])[SHDC]?"
_EXAMPLE = "Type your cards and then the dealer's, like K 5 v 9."


class TypedHand(NamedTuple):
    """What was typed: exact cards or a row of the chart, and perhaps the dealer's card."""

    hand: Hand | tuple[str, int]
    upcard: Card | None


def read_hand(text: str) -> TypedHand:
    """From text such as "T 6", "A,7 v 9", "88 against A" or "soft 18 vs 10"."""
    if len(text) > LONGEST_TEXT:
        raise CardError(f"That is too long to be a hand. {_EXAMPLE}")
    mine, *dealers = _AGAINST.split(text.strip().upper())
    if not mine or len(dealers) > 1:
        raise CardError(_EXAMPLE)
    if dealers and len(_cards(dealers[0])) != 1:
        raise CardError(f"The dealer shows one card. {_EXAMPLE}")
    upcard = _cards(dealers[0])[0] if dealers else None
    return TypedHand(_row(mine) or playable_hand(_cards(mine)), upcard)


def _row(text: str) -> tuple[str, int] | None:
    """A total, such as "16". Two digits that are both cards, such as "88", are not one."""
    found = _TOTAL.fullmatch(text)
    if not found or re.fullmatch("[2-9]{2}", text):
        return None
    kind, total = found["kind"].lower() or "hard", int(found["total"])
    if total not in ROWS[kind]:
        first, last = ROWS[kind][0], ROWS[kind][-1]
        raise CardError(f"The chart's {kind} totals run from {first} to {last}, so not {total}.")
    return kind, total


def _cards(text: str) -> list[Card]:
    words = []
    for word in re.findall(r"[^\s,+-]+", text):
        run_together = re.fullmatch(f"(?:{_CARD})+", word)
        words += re.findall(_CARD, word) if run_together else [word]
    return [to_card(word) for word in words]


def question_about(cards: Hand, upcard: Card, rules: Rules, game: str) -> Question:
    return replace(fresh_question(rules, cards, upcard), game=game)


def typical_question(cell: Cell, rules: Rules, game: str) -> Question:
    """A hand from that cell. Where exact cards can beat the book, it is one where they do not."""
    upcard = to_card(value_label(cell.upcard))
    hands = [Hand(map(value_label, values)) for values in _values_in(cell)]
    questions = [question_about(hand, upcard, rules, game) for hand in hands]
    if game == BLACKJACK:
        for question in questions:
            why = explain(by_the_book(question))
            if why.best == why.verdict.book:
                return question
    return questions[0]


def _values_in(cell: Cell) -> list[tuple[int, ...]]:
    if cell.kind == "pair":
        return [(cell.value, cell.value)]
    if cell.kind == "soft":
        return [(ACE, cell.value - 11)]
    unlike = [(high, cell.value - high) for high in range(TEN, 2, -1)]
    two_cards: list[tuple[int, ...]] = [(high, low) for high, low in unlike if ACE < low < high]
    return two_cards or [(TEN, 6, 4)]  # two cards that make hard 20 are a pair
