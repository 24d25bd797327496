"""One round at a table with other seats. They are dealt to first and play first."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from copy import copy
from decimal import Decimal

from trainer.engine.actions import Action
from trainer.engine.cards import Card, CardsLike
from trainer.engine.round import Draw, Round
from trainer.engine.rules import Rules
from trainer.engine.shoe import Shoe

Choose = Callable[[Round], Action]

_OTHERS_BET, _OTHERS_FUNDS = Decimal(1), Decimal(100)  # enough for any play


class _Seat(Round):
    """One seat's part in the round. Once played, it waits for the dealer whom all seats share."""

    def _finish(self, draw: Draw) -> None:
        self.active = None


class SharedRound:
    """A round at one moment. `after` gives the next moment and leaves this one as it is.

    `own` is the player's seat, which is the last. `choose` makes the plays of the `others`.
    """

    def __init__(
        self, rules: Rules, bet: Decimal, funds: Decimal, others: int, draw: Draw, choose: Choose
    ) -> None:
        self.drawn: tuple[Card, ...] = ()
        self.seen: tuple[Card, ...] = ()  # in the order in which they were face up
        self.others_plays: tuple[Action, ...] = ()
        self.hole_place: int | None = None  # in `seen`, once the hole card is turned

        firsts = [self._show(draw) for _ in range(others + 1)]
        upcard = self._show(draw)
        seconds = [self._show(draw) for _ in range(others + 1)]
        hole = (draw(),) if rules.peek else ()
        self.drawn += hole

        stakes = [(_OTHERS_BET, _OTHERS_FUNDS)] * others + [(bet, funds)]
        *seats, own = (
            _Seat(rules, *stake, Shoe.stacked([first, upcard, second, *hole]).draw)
            for stake, first, second in zip(stakes, firsts, seconds, strict=True)
        )
        self.others: tuple[Round, ...] = tuple(seats)
        self.own: Round = own
        self._move_on(draw, choose)

    @classmethod
    def replay(
        cls,
        rules: Rules,
        bet: Decimal,
        funds: Decimal,
        others: int,
        drawn: CardsLike,
        plays: Iterable[Action],
        others_plays: Iterable[Action],
    ) -> SharedRound:
        draw, theirs = Shoe.stacked(drawn).draw, list(others_plays)

        def choose(_: Round) -> Action:
            return theirs.pop(0)

        round_ = cls(rules, bet, funds, others, draw, choose)
        for action in plays:
            round_ = round_.after(action, draw, choose)
        return round_

    @property
    def over(self) -> bool:
        return self.own.over

    def after(self, action: Action, draw: Draw, choose: Choose) -> SharedRound:
        following = copy(self)
        following.own = self.own.after(action, lambda: following._show(draw))
        following._move_on(draw, choose)
        return following

    def _show(self, draw: Draw) -> Card:
        card = draw()
        self.drawn += (card,)
        self.seen += (card,)
        return card

    def _move_on(self, draw: Draw, choose: Choose) -> None:
        if self.own.offers_insurance:  # it is offered before anybody plays
            return
        self.others = tuple(self._played(seat, draw, choose) for seat in self.others)
        if self.own.over:
            self._finish(draw)

    def _played(self, seat: Round, draw: Draw, choose: Choose) -> Round:
        while not seat.over:
            action = choose(seat)
            self.others_plays += (action,)
            seat = seat.after(action, lambda: self._show(draw))
        return seat

    def _finish(self, draw: Draw) -> None:
        """The dealer turns the hole card, and draws for as long as any seat needs him to."""
        seats, dealer = [copy(seat) for seat in (*self.others, self.own)], self.own.dealer
        if self.own.rules.peek:
            self.hole_place = len(self.seen)
            self.seen += (dealer[1],)
        for seat in seats:
            seat.dealer = dealer
            seat._play_dealer(lambda: self._show(draw))
            dealer = seat.dealer
        for seat in seats:
            seat.dealer = dealer
            seat._settle()
        self.others, self.own = tuple(seats[:-1]), seats[-1]
