"""Everything that must come back after a reload, and its stored form."""

from __future__ import annotations

import random
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from trainer.engine.actions import to_actions
from trainer.engine.chart import Chart
from trainer.engine.money import LEAST_BET, STARTING_BANKROLL
from trainer.engine.round import Round
from trainer.engine.rules import HOME, Rules, rules_to_fields
from trainer.engine.shoe import Shoe, dump_shoe, load_shoe
from trainer.odds.book import restore_book, save_book
from trainer.practice.recent import RecentPlay, load_recent
from trainer.practice.stored_form import from_fields, rules_from_fields


@dataclass
class TableState:
    """A player's seat at the blackjack table: the shoe, the money and the round."""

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
    recent: list[RecentPlay] = field(default_factory=list)  # made with the chart off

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
    """Fields that are not named here are plain JSON already."""
    fields = vars(state) | {
        "shoe": dump_shoe(state.shoe),
        "rules": rules_to_fields(state.rules),
        "bankroll": str(state.bankroll),
        "points": str(state.points),
        "round": _dump_round(state.round) if state.round else None,
        "book": save_book(state.book),
    }
    del fields["saved_book"]
    return fields


def load_table_state(saved: dict[str, Any], rng: random.Random) -> TableState:
    fields = dict(saved)
    rules = rules_from_fields(fields.pop("rules", {}))
    shoe = load_shoe(fields.pop("shoe"), rng) if "shoe" in fields else Shoe(rules, rng=rng)
    saved_book = fields.pop("book", "")
    return from_fields(
        TableState,
        fields | {"shoe": shoe, "rules": rules, "saved_book": saved_book},
        bankroll=Decimal,
        points=Decimal,
        recent=load_recent,
        round=lambda round_: _load_round(round_, rules),
    )


def _dump_round(round_: Round) -> dict[str, str]:
    return {
        "bet": str(round_.bet),
        "funds": str(round_.funds),
        "cards": " ".join(map(str, round_.drawn)),
        "plays": " ".join(round_.plays),
    }


def _load_round(saved: dict[str, str], rules: Rules) -> Round:
    bet, funds = Decimal(saved["bet"]), Decimal(saved["funds"])
    return Round.replay(rules, bet, funds, saved["cards"], to_actions(saved["plays"]))
