"""Play at the table with every step saved: click, engine, graded decision, store."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from typing import Any

from trainer.engine.actions import Action
from trainer.engine.errors import IllegalPlayError
from trainer.engine.round import Round
from trainer.engine.rules import Rules
from trainer.engine.shoe import Shoe, begin_round
from trainer.engine.table import checked_bet
from trainer.practice.facts import BLACKJACK, Fact, FinishedRound, new_id
from trainer.practice.grading import Verdict, grade, question_in
from trainer.practice.session import SavedView
from trainer.practice.table.state import Seat, dump_seat, load_seat

PLACE = "table"
POINTS_A_HAND = Decimal(10)


class Sitting(SavedView[Seat]):
    """One view of a player's seat at the table."""

    place = PLACE

    @property
    def seat(self) -> Seat:
        return self.state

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

    def show_chart(self, on: bool) -> None:
        def change(seat: Seat) -> None:
            seat.chart_on = on
            seat.hinted |= on

        self._step(change, any_turn=True)

    def change_rules(self, fields: dict[str, Any]) -> None:
        """Move to a table with these rules altered, and a fresh shoe."""

        def change(seat: Seat) -> None:
            _require_no_round(seat)
            self._move(seat, replace(seat.rules, **fields))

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
            seat.last_bet, seat.bet, seat.for_points = shown, None, False
            return self._open(seat, bet, seat.bankroll)

        self._step(change)

    def deal_for_points(self) -> None:
        def change(seat: Seat) -> list[Fact]:
            _require_no_round(seat)
            seat.for_points = True
            return self._open(seat, POINTS_A_HAND, 10 * POINTS_A_HAND)  # covers any play

        self._step(change)

    def play(self, action: Action) -> None:
        def change(seat: Seat) -> list[Fact]:
            question = question_in(seat.round)
            if seat.round is None or question is None:
                raise IllegalPlayError(f"Cannot {action}: deal a round first.")
            stake = Decimal(0) if seat.for_points else seat.round.bet
            decision = self._decision(
                question, action, PLACE, seat.round_id, hinted=seat.hinted, stake=stake
            )
            return [decision, *self._advance(seat, seat.round.after(action, seat.shoe.draw))]

        self._step(change)

    def reset(self) -> None:
        def change(seat: Seat) -> list[Fact]:
            fact = self._reset(BLACKJACK, seat.bankroll, seat.broke)
            seat.bankroll, seat.round, seat.bet = fact.after, None, 0
            seat.turn += 1
            return [fact]

        self._step(change)

    def take_over(self, bankroll: Decimal, rules: Rules) -> None:
        """Carry on from a progress file, unless this player has already bet here."""

        def change(seat: Seat) -> None:
            if not seat.last_bet:
                seat.bankroll, seat.bet = bankroll, 0
                self._move(seat, rules)

        self._step(change, any_turn=True)

    def _move(self, seat: Seat, rules: Rules) -> None:
        if rules != seat.rules:
            seat.rules, seat.saved_book, seat.round = rules, "", None
            seat.shoe, seat.shuffled = Shoe(rules, rng=self._rng), True
            seat.turn += 1

    def _place_bet(self, amount: Callable[[Seat], int]) -> None:
        def change(seat: Seat) -> None:
            _require_no_round(seat)
            seat.bet = amount(seat)
            if seat.bet:
                checked_bet(seat.bet, seat.bankroll)

        self._step(change)

    def _open(self, seat: Seat, bet: Decimal, funds: Decimal) -> list[Fact]:
        seat.shuffled, seat.round_id = begin_round(seat.shoe), new_id()
        return self._advance(seat, Round(seat.rules, bet, funds, seat.shoe.draw))

    def _advance(self, seat: Seat, round_: Round) -> list[Fact]:
        seat.round, seat.hinted = round_, seat.chart_on
        seat.turn += 1
        if seat.for_points:
            seat.points += round_.net * round_.over
            return []
        seat.bankroll = round_.bankroll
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

    def _restore(self, saved: dict[str, Any]) -> Seat:
        return load_seat(saved, self._rng) if saved else Seat(Shoe(rng=self._rng))

    def _dump(self, state: Seat) -> dict[str, Any]:
        return dump_seat(state)


def _require_no_round(seat: Seat) -> None:
    if seat.in_play:
        raise IllegalPlayError("Finish the round in play first.")
