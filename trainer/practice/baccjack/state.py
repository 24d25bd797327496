"""Everything at the Bacc·Jack table that must come back after a reload, and its stored form."""

from __future__ import annotations

import random
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any

from trainer.engine.baccjack.bets import Bets, bets_from_text, bets_to_text, net_of, staked_on
from trainer.engine.baccjack.chart import BACCJACK_RULES
from trainer.engine.baccjack.coup import Coup, Spot
from trainer.engine.baccjack.roads import Bead
from trainer.engine.money import LEAST_BET, STARTING_BANKROLL
from trainer.engine.shoe import Shoe, dump_shoe, load_shoe
from trainer.practice.baccjack.replay_steps import ReplayStep, Stage, replay_steps
from trainer.practice.stored_form import from_fields

TAKE_BACK = 0  # in place of a chip


@dataclass(frozen=True)
class LastRound:
    """The round that is being shown, or was shown last."""

    cards: str
    bets: Bets

    @cached_property
    def coup(self) -> Coup:
        return Coup(Shoe.stacked(self.cards).draw)

    @cached_property
    def steps(self) -> list[ReplayStep]:
        return replay_steps(self.coup, self.bets)


@dataclass
class BaccJackState:
    """A player's Bacc·Jack table.

    The shoe, bankroll and history are as the last round leaves them. The `seen_` properties give
    them as they were at the step of that round which is being shown.
    """

    shoe: Shoe
    bankroll: Decimal = STARTING_BANKROLL
    turn: int = 0
    chip: int = 5  # in the player's hand
    seat: int = 1  # the one on show, where there is room for only one
    pace: str = "steady"
    quiz: bool = False  # the tab shows the dealer's quiz
    bets: Bets = field(default_factory=dict)  # for the next round
    undo: list[Bets] = field(default_factory=list)
    last_bets: Bets = field(default_factory=dict)  # of the last round that had any
    round: LastRound | None = None
    step: int = 0
    cleared: bool = False  # the round's chips have made way for new bets
    history: list[Bead] = field(default_factory=list)

    @property
    def shown(self) -> ReplayStep | None:
        return self.round.steps[min(self.step, len(self.round.steps) - 1)] if self.round else None

    @property
    def in_play(self) -> bool:
        return self.shown is not None and self.shown.stage != Stage.OVER

    @property
    def broke(self) -> bool:
        return not self.in_play and self.bankroll < LEAST_BET

    @property
    def seen_bankroll(self) -> Decimal:
        if not (self.round and self.shown):
            return self.bankroll
        bets, waiting = self.round.bets, set(Spot) - set(self.shown.settled)
        return self.bankroll - net_of(bets, self.round.coup, waiting) - staked_on(bets, waiting)

    @property
    def seen_history(self) -> list[Bead]:
        return self.history[:-1] if self.shown and self.shown.stage < Stage.RESULT else self.history

    @property
    def seen_in_shoe(self) -> int:
        if not (self.round and self.shown):
            return len(self.shoe)
        return len(self.shoe) + len(self.round.coup.end.drawn) - self.shown.cards_out


def dump_baccjack_state(state: BaccJackState) -> dict[str, Any]:
    """Fields that are not named here are plain JSON already."""
    fields = vars(state) | {
        "shoe": dump_shoe(state.shoe),
        "bankroll": str(state.bankroll),
        "bets": [bets_to_text(bets) for bets in (state.bets, state.last_bets, *state.undo)],
        "round": _dump_round(state.round) if state.round else None,
    }
    del fields["last_bets"], fields["undo"]
    return fields


def load_baccjack_state(saved: dict[str, Any], rng: random.Random) -> BaccJackState:
    fields = dict(saved)
    if "shoe" in saved:
        fields["shoe"] = load_shoe(saved["shoe"], rng)
    else:
        fields["shoe"] = Shoe(BACCJACK_RULES, rng=rng)
    if "bets" in saved:
        bets, last_bets, *undo = map(bets_from_text, saved["bets"])
        fields |= {"bets": bets, "last_bets": last_bets, "undo": undo}
    return from_fields(
        BaccJackState,
        fields,
        bankroll=Decimal,
        round=_load_round,
        history=lambda beads: [Bead(*bead) for bead in beads],
    )


def _dump_round(round_: LastRound) -> dict[str, str]:
    return {"cards": round_.cards, "bets": bets_to_text(round_.bets)}


def _load_round(saved: dict[str, str]) -> LastRound:
    round_ = LastRound(saved["cards"], bets_from_text(saved["bets"]))
    _ = round_.coup  # replayed now, so that damage is reported as the store's
    return round_
