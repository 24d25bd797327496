"""Everything that must come back after a reload, and its stored form."""

from __future__ import annotations

import random
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from trainer.engine.actions import to_actions
from trainer.engine.chart import Chart
from trainer.engine.money import LEAST_BET, STARTING_BANKROLL
from trainer.engine.round import Round
from trainer.engine.rules import HOME, Rules
from trainer.engine.shoe import Shoe, dump_shoe, load_shoe
from trainer.odds.book import restore_book, save_book

_PLAIN_FIELDS = ("turn", "chart_on", "bet", "last_bet", "round_id", "hinted", "shuffled")


@dataclass
class Seat:
    shoe: Shoe
    rules: Rules = HOME
    bankroll: Decimal = STARTING_BANKROLL
    turn: int = 0  # rises with each deal, play and reset; a click names the turn it was meant for
    chart_on: bool = True
    bet: int | None = 0  # chips tapped for the next round; None lets the last bet ride
    last_bet: int = 0
    round: Round | None = None  # in play, or just finished
    round_id: str = ""
    hinted: bool = False  # the chart has been on during the pending decision
    shuffled: bool = False  # this round is the first after a shuffle
    for_points: bool = False  # this round leaves the bankroll alone
    points: Decimal = Decimal(0)
    saved_book: str = ""  # kept so that a table with other rules opens without solving

    @property
    def book(self) -> Chart:
        return restore_book(self.rules, self.saved_book)

    @property
    def in_play(self) -> bool:
        return self.round is not None and not self.round.over

    @property
    def broke(self) -> bool:
        return not self.in_play and self.bankroll < LEAST_BET

    @property
    def can_repeat(self) -> bool:
        return not self.in_play and 0 < self.last_bet <= self.bankroll and self.bet != self.last_bet

    @property
    def next_bet(self) -> int:
        """What Deal would stake now."""
        if self.bet is None:
            return self.last_bet if self.can_repeat else 0
        return self.bet

    def can_add(self, chip: int) -> bool:
        return not self.in_play and (self.bet or 0) + chip <= self.bankroll


def dump_seat(seat: Seat) -> dict[str, Any]:
    state = {name: getattr(seat, name) for name in _PLAIN_FIELDS}
    state.update(
        shoe=dump_shoe(seat.shoe), rules=dict(vars(seat.rules)), bankroll=str(seat.bankroll)
    )
    state.update(for_points=seat.for_points, points=str(seat.points))
    state["book"] = save_book(seat.book)
    state["round"] = seat.round and {
        "bet": str(seat.round.bet),
        "funds": str(seat.round.funds),
        "cards": " ".join(map(str, seat.round.drawn)),
        "plays": " ".join(seat.round.plays),
    }
    return state


def load_seat(state: dict[str, Any], rng: random.Random) -> Seat:
    seat = Seat(
        load_shoe(state["shoe"], rng),
        Rules(**state["rules"]),
        Decimal(state["bankroll"]),
        for_points=state.get("for_points", False),
        points=Decimal(state.get("points", 0)),
        saved_book=state.get("book", ""),
        **{name: state[name] for name in _PLAIN_FIELDS},
    )
    if saved := state["round"]:
        bet, funds = Decimal(saved["bet"]), Decimal(saved["funds"])
        seat.round = Round.replay(
            seat.rules, bet, funds, saved["cards"], to_actions(saved["plays"])
        )
    return seat
