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
from trainer.practice.grading import Verdict, book_play, gives_away, grade, question_in
from trainer.practice.recent import RecentPlay, with_latest
from trainer.practice.run import as_asked
from trainer.practice.session import Session
from trainer.practice.table.state import TableState, dump_table_state, load_table_state

PLACE = "table"
POINTS_A_HAND = Decimal(10)


class TableSession(Session[TableState]):
    """One view of a player's seat at the table."""

    place = round_activity = PLACE
    book_allowed = True
    rules_fixed = False

    @property
    def verdict(self) -> Verdict | None:
        """The verdict on the latest play of the round on the table."""
        round_ = self.state.round
        if round_ is None or not round_.plays:
            return None
        *earlier, action = round_.plays
        before = Round.replay(round_.rules, round_.bet, round_.funds, round_.drawn, earlier)
        question = question_in(before)
        return grade(question, action, self.state.book) if question else None

    def show_chart(self, on: bool) -> None:
        def change(state: TableState) -> None:
            state.chart_on = on and self.book_allowed
            state.hinted |= state.chart_on

        self._step(change, any_turn=True)

    def change_rules(self, fields: dict[str, Any]) -> None:
        """Move to a table with these rules altered, and a fresh shoe."""
        if self.rules_fixed:
            raise IllegalPlayError("This table's rules are set by its notebook.")

        def change(state: TableState) -> None:
            _require_no_round(state)
            self._move(state, replace(state.rules, **fields))

        self._step(change, any_turn=True)

    def add_chip(self, chip: int) -> None:
        self._place_bet(lambda state: (state.bet or 0) + chip)

    def clear_bet(self) -> None:
        self._place_bet(lambda state: 0)

    def repeat_bet(self) -> None:
        self._place_bet(lambda state: state.last_bet)

    def deal(self) -> None:
        shown = self.state.next_bet

        def change(state: TableState) -> list[Fact]:
            _require_no_round(state)
            bet = checked_bet(shown, state.bankroll)
            state.last_bet, state.bet, state.for_points = shown, None, False
            return self._open(state, bet, state.bankroll)

        self._step(change)

    def deal_for_points(self) -> None:
        def change(state: TableState) -> list[Fact]:
            _require_no_round(state)
            state.for_points = True
            return self._open(state, POINTS_A_HAND, 10 * POINTS_A_HAND)  # covers any play

        self._step(change)

    def call_off_the_bet(self) -> None:
        """For when betting is off: a round in play goes on for points, and its stakes return."""

        def change(state: TableState) -> None:
            if state.round and state.in_play and not state.for_points:
                old = state.round
                state.bankroll, state.for_points = old.funds, True
                funds = old.funds * POINTS_A_HAND / old.bet  # so that the same plays are offered
                state.round = Round.replay(old.rules, POINTS_A_HAND, funds, old.drawn, old.plays)

        if self.state.in_play and not self.state.for_points:
            self._step(change, any_turn=True)

    def play(self, action: Action) -> None:
        def change(state: TableState) -> list[Fact]:
            question = question_in(state.round)
            if state.round is None or question is None:
                raise IllegalPlayError(f"Cannot {action}: deal a round first.")
            stake = Decimal(0) if state.for_points else state.round.bet
            decision = self._decision(
                question, action, PLACE, state.round_id, hinted=state.hinted, stake=stake
            )
            if not state.chart_on:
                cards, upcard, legal, _ = as_asked(question)
                right = action == book_play(question, state.book)
                play = RecentPlay(cards, upcard, legal, str(action), right)
                state.recent = with_latest(state.recent, play)
            facts = self._advance(state, state.round.after(action, state.shoe.draw))
            if waiting := question_in(state.round):
                state.hinted |= gives_away(grade(question, action, state.book), waiting, state.book)
            return [decision, *facts]

        self._step(change)

    def reset(self) -> None:
        def change(state: TableState) -> list[Fact]:
            fact = self._reset(BLACKJACK, state.bankroll, state.broke)
            state.bankroll, state.round, state.bet = fact.after, None, 0
            state.turn += 1
            return [fact]

        self._step(change)

    def take_over(self, bankroll: Decimal, rules: Rules) -> None:
        """Carry on from a progress file, unless this player has already bet here."""

        def change(state: TableState) -> None:
            if not state.last_bet:
                state.bankroll, state.bet = bankroll, 0
                self._move(state, rules)

        self._step(change, any_turn=True)

    def _move(self, state: TableState, rules: Rules) -> None:
        if rules != state.rules:
            state.rules, state.saved_book, state.round = rules, "", None
            state.shoe, state.shuffled = Shoe(rules, rng=self._rng), True
            state.turn += 1

    def _place_bet(self, amount: Callable[[TableState], int]) -> None:
        def change(state: TableState) -> None:
            _require_no_round(state)
            state.bet = amount(state)
            if state.bet:
                checked_bet(state.bet, state.bankroll)

        self._step(change)

    def _open(self, state: TableState, bet: Decimal, funds: Decimal) -> list[Fact]:
        state.shuffled, state.round_id = begin_round(state.shoe), new_id()
        return self._advance(state, Round(state.rules, bet, funds, state.shoe.draw))

    def _advance(self, state: TableState, round_: Round) -> list[Fact]:
        state.round, state.hinted = round_, state.chart_on
        state.turn += 1
        if state.for_points:
            if round_.over:
                state.points += round_.net
            return []
        state.bankroll = round_.bankroll
        if not round_.over:
            return []
        finished = FinishedRound(
            id=state.round_id,
            time=self._clock(),
            activity=self.round_activity,
            rules=round_.rules,
            bet=round_.bet,
            funds=round_.funds,
            cards=round_.drawn,
            plays=round_.plays,
            net=round_.net,
        )
        return [finished]

    def _restore(self, saved: dict[str, Any]) -> TableState:
        return load_table_state(saved, self._rng)

    def _dump(self, state: TableState) -> dict[str, Any]:
        return dump_table_state(state)


def _require_no_round(state: TableState) -> None:
    if state.in_play:
        raise IllegalPlayError("Finish the round in play first.")
