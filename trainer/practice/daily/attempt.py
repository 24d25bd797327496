"""An attempt at a daily shoe. The date and the plays decide everything else."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from trainer.engine.actions import Action
from trainer.engine.daily import daily_shoe
from trainer.engine.errors import IllegalPlayError
from trainer.engine.round import Round
from trainer.engine.rules import HOME
from trainer.practice.facts import Question
from trainer.practice.grading import Verdict, book_play, grade, question_in

HANDS = 20
BET = Decimal(25)
_FUNDS = 10 * BET  # for each round: more than it can stake


class Played(NamedTuple):
    """One hand of an attempt, with the verdict on each of its plays."""

    round: Round
    verdicts: tuple[Verdict, ...]

    @property
    def misses(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if not verdict.correct]


@dataclass(frozen=True)
class Attempt:
    """The hands of one day's shoe, as far as they have been played."""

    day: date
    hands: tuple[Played, ...]  # the last may be in play

    @property
    def round(self) -> Round | None:
        return self.hands[-1].round if self.hands else None

    @property
    def finished(self) -> bool:
        return len(self.hands) == HANDS and self.hands[-1].round.over

    @property
    def plays(self) -> tuple[Action, ...]:
        return tuple(play for hand in self.hands for play in hand.round.plays)

    @property
    def right(self) -> int:
        return sum(verdict.correct for hand in self.hands for verdict in hand.verdicts)

    @property
    def winnings(self) -> Decimal:
        return sum((hand.round.net for hand in self.hands if hand.round.over), Decimal(0))

    def parts_from(self, other: Attempt) -> int | None:
        """The number of the first hand in which the two saw different cards."""
        pairs = enumerate(zip(self.hands, other.hands, strict=False), start=1)
        return next((n for n, (a, b) in pairs if _cards(a.round) != _cards(b.round)), None)


def replay(day: date, plays: Iterable[Action], dealt: int = HANDS) -> Attempt:
    """Raises if the plays do not fit the first `dealt` hands of that day's shoe."""
    waiting = deque(plays)
    attempt = _play(day, lambda _: waiting.popleft() if waiting else None, dealt)
    if waiting or len(attempt.hands) != dealt:
        raise IllegalPlayError(f"Those plays do not fit the shoe of {day}.")
    return attempt


def finished_attempt(day: date, plays: Iterable[Action]) -> Attempt:
    attempt = replay(day, plays)
    if not attempt.finished:
        raise IllegalPlayError(f"Those plays do not finish the shoe of {day}.")
    return attempt


@lru_cache(maxsize=8)
def by_the_book(day: date) -> Attempt:
    return _play(day, book_play, HANDS)


def _play(day: date, choose: Callable[[Question], Action | None], dealt: int) -> Attempt:
    draw, hands = daily_shoe(day).draw, []
    for _ in range(min(dealt, HANDS)):
        round_, verdicts = Round(HOME, BET, _FUNDS, draw), []
        while question := question_in(round_):
            action = choose(question)
            if action is None:
                break
            round_ = round_.after(action, draw)
            verdicts.append(grade(question, action))
        hands.append(Played(round_, tuple(verdicts)))
        if not round_.over:
            break
    return Attempt(day, tuple(hands))


def _cards(round_: Round) -> tuple[object, ...]:
    return round_.dealer, *(hand.cards for hand in round_.hands)
