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
class TableState:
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


def dump_table_state(state: TableState) -> dict[str, Any]:
    fields = {name: getattr(state, name) for name in _PLAIN_FIELDS}
    fields.update(
        shoe=dump_shoe(state.shoe), rules=dict(vars(state.rules)), bankroll=str(state.bankroll)
    )
    fields.update(for_points=state.for_points, points=str(state.points))
    fields["book"] = save_book(state.book)
    fields["round"] = state.round and {
        "bet": str(state.round.bet),
        "funds": str(state.round.funds),
        "cards": " ".join(map(str, state.round.drawn)),
        "plays": " ".join(state.round.plays),
    }
    return fields


def load_table_state(fields: dict[str, Any], rng: random.Random) -> TableState:
    state = TableState(
        load_shoe(fields["shoe"], rng),
        Rules(**fields["rules"]),
        Decimal(fields["bankroll"]),
        for_points=fields.get("for_points", False),
        points=Decimal(fields.get("points", 0)),
        saved_book=fields.get("book", ""),
        **{name: fields[name] for name in _PLAIN_FIELDS},
    )
    if saved := fields["round"]:
        bet, funds = Decimal(saved["bet"]), Decimal(saved["funds"])
        state.round = Round.replay(
            state.rules, bet, funds, saved["cards"], to_actions(saved["plays"])
        )
    return state
