"""A round of Bacc·Jack cut into steps, each holding only what has been seen by then."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import Any

from trainer.engine.actions import Action
from trainer.engine.baccjack.bets import Bets, staked_on
from trainer.engine.baccjack.chart import BACCJACK_CHART
from trainer.engine.baccjack.coup import Coup, Spot
from trainer.engine.cards import Hand
from trainer.engine.chart import Cell
from trainer.engine.round import Round

_NO_CARDS = Hand()


class Stage(IntEnum):
    """The parts of a round, in the order in which they are shown."""

    CLOSED = auto()
    DEALT = auto()
    NATURALS = auto()
    MOVE = auto()
    PLAYED = auto()
    HOLE = auto()
    DRAW = auto()
    RESULT = auto()
    SETTLE = auto()
    OVER = auto()


@dataclass(frozen=True)
class ReplayStep:
    """What is on the table at one moment of a round."""

    stage: Stage
    hands: tuple[Hand, ...] = ()
    dealer: Hand = _NO_CARDS  # face up
    move: tuple[int, Cell, Action] | None = None  # the hand, its cell and the chart's play
    free_chip: bool = False
    settled: tuple[Spot, ...] = ()

    @property
    def cards_out(self) -> int:
        if not self.hands:
            return 0
        return sum(map(len, self.hands)) + max(2, len(self.dealer))  # the hole card counts


def replay_steps(coup: Coup, bets: Bets) -> list[ReplayStep]:
    steps, end = [ReplayStep(Stage.CLOSED)], coup.end

    def then(stage: Stage, **changes: Any) -> None:
        steps.append(replace(replace(steps[-1], stage=stage, move=None), **changes))

    then(Stage.DEALT, hands=_hands(coup.moments[0]), dealer=Hand(end.dealer[:1]))
    then(Stage.NATURALS, dealer=end.dealer if any(coup.naturals) else steps[-1].dealer)
    for now, following in zip(coup.moments, coup.moments[1:], strict=False):
        assert now.active is not None
        cell = BACCJACK_CHART.cell(now.hands[now.active].cards, now.upcard, now.legal_actions)
        move = now.active, cell, following.plays[-1]
        then(Stage.MOVE, hands=_hands(now), move=move, free_chip=coup.free_double)
    if _hands(end) != steps[-1].hands:
        then(Stage.PLAYED, hands=_hands(end))
    for count in range(max(2, len(steps[-1].dealer) + 1), len(end.dealer) + 1):
        then(Stage.HOLE if count == 2 else Stage.DRAW, dealer=Hand(end.dealer[:count]))
    then(Stage.RESULT)
    for spot in Spot:
        if staked_on(bets, [spot]):
            then(Stage.SETTLE, settled=(*steps[-1].settled, spot))
    then(Stage.OVER)
    return steps


def _hands(round_: Round) -> tuple[Hand, ...]:
    return tuple(hand.cards for hand in round_.hands)
