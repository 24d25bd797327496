"""Everything at the Bacc·Jack table that must come back after a reload, and its stored form."""

from __future__ import annotations

import random
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any

from trainer.engine.baccjack.bets import Bets, bets_from_text, bets_to_text, net_of, staked_on
from trainer.engine.baccjack.coup import Coup, Spot
from trainer.engine.baccjack.roads import Bead
from trainer.engine.money import LEAST_BET, STARTING_BANKROLL
from trainer.engine.shoe import Shoe, dump_shoe, load_shoe
from trainer.practice.baccjack.replay_steps import ReplayStep, Stage, replay_steps

TAKE_BACK = 0  # in place of a chip
_PLAIN_FIELDS = ("turn", "chip", "pace", "quiz", "step", "cleared")


@dataclass(frozen=True)
class LastRound:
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
    """The shoe, bankroll and history are as the round leaves them; `seen_` ones as far as shown."""

    shoe: Shoe
    bankroll: Decimal = STARTING_BANKROLL
    turn: int = 0
    chip: int = 5  # in the player's hand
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
        unseen = (
            len(self.round.coup.end.drawn) - self.shown.cards_out
            if self.round and self.shown
            else 0
        )
        return len(self.shoe) + unseen


def dump_baccjack_state(state: BaccJackState) -> dict[str, Any]:
    return {name: getattr(state, name) for name in _PLAIN_FIELDS} | {
        "shoe": dump_shoe(state.shoe),
        "bankroll": str(state.bankroll),
        "bets": [bets_to_text(bets) for bets in (state.bets, state.last_bets, *state.undo)],
        "round": state.round
        and {"cards": state.round.cards, "bets": bets_to_text(state.round.bets)},
        "history": state.history,
    }


def load_baccjack_state(saved: dict[str, Any], rng: random.Random) -> BaccJackState:
    plain = {name: saved[name] for name in _PLAIN_FIELDS}
    state = BaccJackState(load_shoe(saved["shoe"], rng), Decimal(saved["bankroll"]), **plain)
    state.bets, state.last_bets, *state.undo = map(bets_from_text, saved["bets"])
    state.history = [Bead(*bead) for bead in saved["history"]]
    if last := saved["round"]:
        state.round = LastRound(last["cards"], bets_from_text(last["bets"]))
    return state
