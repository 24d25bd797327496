"""Play at the table with every step saved: click, engine, graded decision, store."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import Any

from trainer.engine.actions import Action
from trainer.engine.errors import BetError, IllegalPlayError
from trainer.engine.money import STARTING_BANKROLL
from trainer.engine.round import Round
from trainer.engine.shoe import Shoe, begin_round
from trainer.engine.table import checked_bet
from trainer.practice.facts import Decision, Fact, FinishedRound, Ledger, Reset, new_id, utc_now
from trainer.practice.grading import Verdict, grade, question_in
from trainer.practice.seat import Seat, dump_seat, load_seat

PLACE = "table"


class TurnPassedError(Exception):
    """The table moved on elsewhere, so the step was not taken. The sitting has caught up."""


class Sitting:
    """One view of a player's seat.

    The store holds the only real seat. Each step starts from the stored one and is committed
    before `seat` changes, so nothing unsaved is ever shown and two views cannot fork.
    """

    def __init__(
        self,
        ledger: Ledger,
        *,
        rng: random.Random | None = None,
        clock: Callable[[], datetime] = utc_now,
    ) -> None:
        self._ledger, self._rng, self._clock = ledger, rng or random.Random(), clock
        self._revision, self.seat = self._load()
        self._asked_at = clock()

    @property
    def verdict(self) -> Verdict | None:
        """On the latest play of the round on the table."""
        round_ = self.seat.round
        if round_ is None or not round_.plays:
            return None
        *earlier, action = round_.plays
        before = Round.replay(round_.rules, round_.bet, round_.funds, round_.drawn, earlier)
        question = question_in(before)
        return grade(question, action, self.seat.book) if question else None

    def refresh(self) -> bool:
        """Catch up with the store. True if there was anything new."""
        before = self._revision
        self._adopt(*self._load())
        return self._revision != before

    def show_chart(self, on: bool) -> None:
        def change(seat: Seat) -> None:
            seat.chart_on = on
            seat.hinted |= on

        self._step(change, any_turn=True)

    def change_rules(self, fields: dict[str, Any]) -> None:
        """Move to a table with these rules altered, and a fresh shoe."""

        def change(seat: Seat) -> None:
            _require_no_round(seat)
            rules = replace(seat.rules, **fields)
            if rules != seat.rules:
                seat.rules, seat.saved_book, seat.round = rules, "", None
                seat.shoe, seat.shuffled = Shoe(rules, rng=self._rng), True
                seat.turn += 1

        self._step(change, any_turn=True)

    def add_chip(self, chip: int) -> None:
        self._place_bet(lambda seat: (seat.bet or 0) + chip)

    def clear_bet(self) -> None:
        self._place_bet(lambda seat: 0)

    def repeat_bet(self) -> None:
        self._place_bet(lambda seat: seat.last_bet)

    def deal(self) -> None:
        shown = self.seat.next_bet

        def change(seat: Seat) -> list[Fact]:
            _require_no_round(seat)
            bet = checked_bet(shown, seat.bankroll)
            seat.shuffled = begin_round(seat.shoe)
            seat.round_id, seat.last_bet, seat.bet = new_id(), shown, None
            return self._advance(seat, Round(seat.rules, bet, seat.bankroll, seat.shoe.draw))

        self._step(change)

    def play(self, action: Action) -> None:
        now = self._clock()

        def change(seat: Seat) -> list[Fact]:
            question = question_in(seat.round)
            if seat.round is None or question is None:
                raise IllegalPlayError(f"Cannot {action}: deal a round first.")
            decision = Decision(
                time=now,
                activity=PLACE,
                run=seat.round_id,
                question=question,
                action=action,
                hinted=seat.hinted,
                seconds=max(0.0, (now - self._asked_at).total_seconds()),
                stake=seat.round.bet,
            )
            return [decision, *self._advance(seat, seat.round.after(action, seat.shoe.draw))]

        self._step(change)

    def reset(self) -> None:
        def change(seat: Seat) -> list[Fact]:
            if not seat.broke:
                raise BetError("The bankroll can be reset only once it has run out.")
            fact = Reset(time=self._clock(), before=seat.bankroll, after=STARTING_BANKROLL)
            seat.bankroll, seat.round, seat.bet = STARTING_BANKROLL, None, 0
            seat.turn += 1
            return [fact]

        self._step(change)

    def _place_bet(self, amount: Callable[[Seat], int]) -> None:
        def change(seat: Seat) -> None:
            _require_no_round(seat)
            seat.bet = amount(seat)
            if seat.bet:
                checked_bet(seat.bet, seat.bankroll)

        self._step(change)

    def _advance(self, seat: Seat, round_: Round) -> list[Fact]:
        seat.round, seat.bankroll, seat.hinted = round_, round_.bankroll, seat.chart_on
        seat.turn += 1
        if not round_.over:
            return []
        finished = FinishedRound(
            id=seat.round_id,
            time=self._clock(),
            activity=PLACE,
            rules=round_.rules,
            bet=round_.bet,
            funds=round_.funds,
            cards=round_.drawn,
            plays=round_.plays,
            net=round_.net,
        )
        return [finished]

    def _step(self, change: Callable[[Seat], list[Fact] | None], *, any_turn: bool = False) -> None:
        while True:
            revision, seat = self._load()
            if seat.turn != self.seat.turn and not any_turn:
                self._adopt(revision, seat)
                raise TurnPassedError
            facts = change(seat) or []
            # False means that another view saved first; look again at what it left.
            if self._ledger.save(PLACE, revision, dump_seat(seat), facts):
                self._adopt(revision + 1, seat)
                return

    def _load(self) -> tuple[int, Seat]:
        revision, state = self._ledger.load(PLACE)
        return revision, load_seat(state, self._rng) if revision else Seat(Shoe(rng=self._rng))

    def _adopt(self, revision: int, seat: Seat) -> None:
        if seat.turn != self.seat.turn:
            self._asked_at = self._clock()
        self._revision, self.seat = revision, seat


def _require_no_round(seat: Seat) -> None:
    if seat.in_play:
        raise IllegalPlayError("Finish the round in play first.")
