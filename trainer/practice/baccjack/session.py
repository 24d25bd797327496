"""Bacc·Jack with every step saved. A round is settled in the store before any of it is shown."""

from __future__ import annotations

from collections.abc import Callable
from decimal import Decimal
from typing import Any

from trainer.engine.baccjack.bets import Bets, affordable, moved_bet, net_of, with_bet, without_bet
from trainer.engine.baccjack.chart import FELT_RULES
from trainer.engine.baccjack.coup import Coup
from trainer.engine.baccjack.roads import bead_for
from trainer.engine.errors import BetError
from trainer.engine.shoe import Shoe, begin_round
from trainer.practice.baccjack.state import TAKE_BACK, LastRound, Pit, dump_pit, load_pit
from trainer.practice.facts import BACCJACK, Fact, FinishedCoup
from trainer.practice.session import SavedView

_MOST_UNDONE = 50


class BaccJackSitting(SavedView[Pit]):
    place = BACCJACK

    def put(self, seat: object, spot: object, chip: int) -> None:
        if chip == TAKE_BACK:
            self._rebet(lambda pit: without_bet(pit.bets, seat, spot))
        else:
            self._rebet(lambda pit: with_bet(pit.bets, seat, spot, chip, pit.bankroll))

    def move(self, source: tuple[object, object], seat: object, spot: object) -> None:
        self._rebet(lambda pit: moved_bet(pit.bets, source, seat, spot))

    def clear(self) -> None:
        self._rebet(lambda pit: {})

    def repeat(self) -> None:
        self._rebet(lambda pit: affordable(pit.last_bets, pit.bankroll))

    def undo(self) -> None:
        def change(pit: Pit) -> None:
            pit.bets = pit.undo.pop() if pit.undo else pit.bets

        self._step(change)

    def deal(self) -> None:
        def change(pit: Pit) -> list[Fact]:
            _require_open(pit)
            if begin_round(pit.shoe):
                pit.history = []
            coup = Coup(pit.shoe.draw)
            cards, net = coup.end.drawn, net_of(pit.bets, coup)
            fact = FinishedCoup(
                time=self._clock(), funds=pit.bankroll, bets=pit.bets, cards=cards, net=net
            )
            pit.round, pit.step = LastRound(" ".join(map(str, cards)), pit.bets), 0
            pit.last_bets = pit.bets or pit.last_bets
            pit.bets, pit.undo, pit.cleared = {}, [], False
            pit.bankroll, pit.chip = pit.bankroll + net, pit.chip or Pit.chip
            pit.history.append(bead_for(coup))
            pit.turn += 1
            return [fact]

        self._step(change)

    def show_next(self, *, skip: bool = False, after: object = None) -> None:
        """`after` is the step whose time is up, so that two open tabs do not double the pace."""

        def change(pit: Pit) -> None:
            if pit.round and pit.in_play and after in (None, pit.step):
                pit.step = len(pit.round.scenes) - 1 if skip else pit.step + 1
                # One turn for the whole showing, so that Skip is never too late for its scene.
                pit.turn += not pit.in_play

        self._step(change, any_turn=True)

    def reset(self) -> None:
        def change(pit: Pit) -> list[Fact]:
            fact = self._reset(BACCJACK, pit.bankroll, pit.broke)
            pit.bankroll, pit.cleared = fact.after, True
            pit.turn += 1
            return [fact]

        self._step(change)

    def take_over(self, bankroll: Decimal) -> None:
        """Carry on from a progress file, unless this player has already bet here."""

        def change(pit: Pit) -> None:
            if not pit.last_bets and bankroll != pit.bankroll:
                pit.bankroll, pit.bets, pit.undo = bankroll, {}, []

        self._step(change, any_turn=True)

    def _rebet(self, new_bets: Callable[[Pit], Bets]) -> None:
        def change(pit: Pit) -> None:
            _require_open(pit)
            bets, pit.cleared = new_bets(pit), True
            if bets != pit.bets:
                pit.bets, pit.undo = bets, [*pit.undo, pit.bets][-_MOST_UNDONE:]

        self._step(change)

    def _restore(self, saved: dict[str, Any]) -> Pit:
        return load_pit(saved, self._rng) if saved else Pit(Shoe(FELT_RULES, rng=self._rng))

    def _dump(self, state: Pit) -> dict[str, Any]:
        return dump_pit(state)


def _require_open(pit: Pit) -> None:
    if pit.in_play:
        raise BetError("No more bets: the chips are locked until this round is over.")
