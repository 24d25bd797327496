"""One round of blackjack, from the deal to the settlement."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum

from trainer.engine.actions import INSURANCE_PLAYS, Action, is_even_money, legal_plays
from trainer.engine.cards import ACE, TEN, Card, CardsLike, Hand
from trainer.engine.dealer import dealer_draws
from trainer.engine.errors import IllegalPlayError
from trainer.engine.rules import Rules
from trainer.engine.shoe import Shoe

Draw = Callable[[], Card]


class Outcome(StrEnum):
    """How one of the player's hands ended."""

    BLACKJACK = "blackjack"
    EVEN_MONEY = "even money"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"
    RETURNED = "returned"  # a split hand, when a dealer blackjack takes only the original bet


# The net result of each dollar staked. What a blackjack pays is one of the table's rules.
_RETURNS = {
    Outcome.EVEN_MONEY: 1,
    Outcome.WIN: 1,
    Outcome.PUSH: 0,
    Outcome.LOSE: -1,
    Outcome.BUST: -1,
    Outcome.SURRENDER: -0.5,
    Outcome.RETURNED: 0,
}


@dataclass(frozen=True)
class PlayerHand:
    """One of the player's hands and its stake. `outcome` is None until it is settled."""

    cards: Hand
    stake: Decimal
    stood: bool = False
    outcome: Outcome | None = None


class Round:
    """A round at one moment. `after` gives the next moment and leaves this one as it is.

    `funds` is the bankroll before the bet. With the rules, the bet, `drawn` and `plays`,
    it is all that `replay` needs.
    """

    def __init__(self, rules: Rules, bet: Decimal, funds: Decimal, draw: Draw) -> None:
        self.rules, self.bet, self.funds = rules, bet, funds
        self.drawn: tuple[Card, ...] = ()
        self.plays: tuple[Action, ...] = ()
        self.insurance = Decimal(0)
        self.active: int | None = 0  # the hand being played; None once the round is over

        first, upcard, second = (self._take(draw) for _ in range(3))
        self.hands: tuple[PlayerHand, ...] = (PlayerHand(Hand([first, second]), bet),)
        self.dealer = Hand([upcard, self._take(draw)] if rules.peek else [upcard])
        self.offers_insurance = upcard.value == ACE and (
            self.insurance_is_even_money or self.bankroll >= bet / 2
        )
        if not self.offers_insurance:
            self._move_on(draw)

    @classmethod
    def replay(
        cls, rules: Rules, bet: Decimal, funds: Decimal, drawn: CardsLike, plays: Iterable[Action]
    ) -> Round:
        draw = Shoe.stacked(drawn).draw
        round_ = cls(rules, bet, funds, draw)
        for action in plays:
            round_ = round_.after(action, draw)
        return round_

    @property
    def over(self) -> bool:
        return self.active is None

    @property
    def upcard(self) -> Card:
        return self.dealer[0]

    @property
    def is_split(self) -> bool:
        return len(self.hands) > 1

    @property
    def natural(self) -> bool:
        return not self.is_split and self.hands[0].cards.is_two_card_21

    @property
    def insurance_is_even_money(self) -> bool:
        return is_even_money(self.rules, self.hands[0].cards)

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        if self.active is None:
            return ()
        return INSURANCE_PLAYS if self.offers_insurance else self._plays_for(self.active)

    @property
    def staked(self) -> Decimal:
        return sum((hand.stake for hand in self.hands), self.insurance)

    def net_of(self, hand: PlayerHand) -> Decimal:
        if hand.outcome is None:
            return Decimal(0)
        return hand.stake * Decimal(str(_RETURNS.get(hand.outcome, self.rules.blackjack_pays)))

    @property
    def insurance_net(self) -> Decimal:
        return 2 * self.insurance if self.dealer.is_two_card_21 else -self.insurance

    @property
    def net(self) -> Decimal:
        """The change in the bankroll: the stakes while in play, the result once over."""
        return sum(map(self.net_of, self.hands), self.insurance_net) if self.over else -self.staked

    @property
    def bankroll(self) -> Decimal:
        return self.funds + self.net

    def after(self, action: Action, draw: Draw) -> Round:
        if self.active is None:
            raise IllegalPlayError(f"Cannot {action}: the round is over. Deal again.")
        if action not in self.legal_actions:
            raise IllegalPlayError(
                f"Cannot {action} with {self.hands[self.active].cards} against {self.upcard}. "
                f"The legal plays are {', '.join(self.legal_actions)}."
            )
        following = copy(self)
        following._apply(action, self.active, draw)
        following._move_on(draw)
        return following

    def _take(self, draw: Draw) -> Card:
        self.drawn += (draw(),)
        return self.drawn[-1]

    def _plays_for(self, index: int) -> tuple[Action, ...]:
        hand = self.hands[index]
        if hand.stood or hand.outcome:
            return ()
        held, can_pay = len(self.hands), self.bankroll >= self.bet
        return legal_plays(self.rules, hand.cards, self.upcard.value, hands=held, can_pay=can_pay)

    def _apply(self, action: Action, index: int, draw: Draw) -> None:
        hand = self.hands[index]
        becomes = [hand]
        match action:
            case Action.HIT:
                becomes = [replace(hand, cards=hand.cards.plus(self._take(draw)))]
            case Action.STAND:
                becomes = [replace(hand, stood=True)]
            case Action.DOUBLE:
                becomes = [PlayerHand(hand.cards.plus(self._take(draw)), 2 * self.bet, stood=True)]
            case Action.SPLIT:
                becomes = [PlayerHand(Hand([c, self._take(draw)]), self.bet) for c in hand.cards]
            case Action.SURRENDER:
                becomes = [replace(hand, outcome=Outcome.SURRENDER)]
            case Action.INSURE if self.insurance_is_even_money:
                becomes = [replace(hand, outcome=Outcome.EVEN_MONEY)]
            case Action.INSURE:
                self.insurance = self.bet / 2
        self.hands = (*self.hands[:index], *becomes, *self.hands[index + 1 :])
        self.plays += (action,)
        self.offers_insurance = False

    def _move_on(self, draw: Draw) -> None:
        """Go to the next hand with a choice to make, or else finish the round."""
        waiting = [index for index in range(len(self.hands)) if self._plays_for(index)]
        if waiting and not self.dealer.is_two_card_21:
            self.active = waiting[0]
            return
        self._finish(draw)

    def _finish(self, draw: Draw) -> None:
        self._play_dealer(draw)
        self._settle()

    def _settle(self) -> None:
        self.hands = tuple(replace(hand, outcome=self._outcome(hand)) for hand in self.hands)
        if self._may_return_stakes() and self.dealer.is_two_card_21:
            first, *others = self.hands
            returned = (replace(hand, outcome=Outcome.RETURNED) for hand in others)
            self.hands = (replace(first, stake=self.bet), *returned)
        self.active = None

    def _may_return_stakes(self) -> bool:
        doubled_or_split = self.staked - self.insurance > self.bet
        return self.rules.original_bets_only and doubled_or_split

    def _play_dealer(self, draw: Draw) -> None:
        live = any(not hand.outcome and not hand.cards.bust for hand in self.hands)
        to_beat = live and not self.natural
        blackjack_matters = (live or self._may_return_stakes()) and self.upcard.value in (ACE, TEN)
        if len(self.dealer) == 1 and (to_beat or blackjack_matters or self.insurance):
            self.dealer = self.dealer.plus(self._take(draw))
        while to_beat and dealer_draws(self.rules, self.dealer.total, self.dealer.soft):
            self.dealer = self.dealer.plus(self._take(draw))

    def _outcome(self, hand: PlayerHand) -> Outcome:
        if hand.outcome:
            return hand.outcome
        if hand.cards.bust:
            return Outcome.BUST
        if self.dealer.is_two_card_21:
            return Outcome.PUSH if self.natural else Outcome.LOSE
        if self.natural:
            return Outcome.BLACKJACK
        if self.dealer.bust or hand.cards.total > self.dealer.total:
            return Outcome.WIN
        return Outcome.PUSH if hand.cards.total == self.dealer.total else Outcome.LOSE
