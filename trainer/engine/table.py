"""A seat at a table: a bankroll, a shoe and one round after another."""

from __future__ import annotations

from decimal import Decimal

from trainer.engine.actions import Action, to_action
from trainer.engine.cards import Hand
from trainer.engine.display import html_of
from trainer.engine.errors import BetError, IllegalPlayError
from trainer.engine.money import LEAST_BET, STARTING_BANKROLL, Amount, dollars, to_money
from trainer.engine.round import Round
from trainer.engine.rules import HOME, Rules, checked_rules
from trainer.engine.shoe import Shoe, all_or_nothing, begin_round, shoe_for
from trainer.errors import shown


class Table:
    """Blackjack in plain Python. It writes to no store, and a refused call changes nothing.

    Args:
        rules: the table's `Rules`.
        shoe: a `Shoe`; by default a freshly shuffled one.
        bankroll: the dollars to start with.

    >>> table = Table(shoe=Shoe.stacked("T 6 9 T 8"), bankroll=100)
    >>> table.deal(10)
    >>> table.play("stand")
    >>> table.bankroll
    Decimal('110')
    """

    def __init__(
        self, rules: Rules = HOME, shoe: Shoe | None = None, bankroll: Amount = STARTING_BANKROLL
    ) -> None:
        self._rules = checked_rules(rules)
        self._shoe = shoe_for(rules, shoe)
        self._funds = to_money(bankroll, "bankroll")
        self._round: Round | None = None

    @property
    def bankroll(self) -> Decimal:
        """Dollars in hand, without the stakes on the table."""
        return self._round.bankroll if self._round else self._funds

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """Empty between rounds."""
        return self._round.legal_actions if self._round else ()

    @property
    def hands(self) -> tuple[Hand, ...]:
        """The player's hands, from the round in play or the last one."""
        return tuple(hand.cards for hand in self._round.hands) if self._round else ()

    @property
    def hand(self) -> Hand | None:
        """The hand that is waiting for a play."""
        if self._round is None or self._round.active is None:
            return None
        return self.hands[self._round.active]

    @property
    def dealer(self) -> Hand:
        """The dealer's face-up cards."""
        if self._round is None:
            return Hand()
        return self._round.dealer if self._round.over else Hand([self._round.upcard])

    def deal(self, bet: Amount) -> None:
        """Start a round for `bet` whole dollars."""
        if self.legal_actions:
            raise IllegalPlayError("Cannot deal: finish the round in play first.")
        stake = checked_bet(bet, self.bankroll)
        with all_or_nothing(self._shoe):
            begin_round(self._shoe)
            self._round = Round(self._rules, stake, self.bankroll, self._shoe.draw)

    def play(self, action: Action | str) -> None:
        """Play the waiting hand. `action` is one of `legal_actions`, or its name."""
        action = to_action(action)
        if self._round is None:
            raise IllegalPlayError(f"Cannot {action}: deal a round first.")
        with all_or_nothing(self._shoe):
            self._round = self._round.after(action, self._shoe.draw)

    def __repr__(self) -> str:
        hands = " | ".join(map(str, self.hands))
        cards = f"{hands} against {self.dealer}, " if hands else ""
        return f"<Table: {cards}bankroll {dollars(self.bankroll)}>"

    def _repr_html_(self) -> str:
        return html_of(self)


def checked_bet(bet: Amount, bankroll: Decimal) -> Decimal:
    stake = to_money(bet, "bet")
    if stake < LEAST_BET or stake != int(stake):
        raise BetError(f"A bet is whole dollars, {dollars(LEAST_BET)} or more, not {shown(bet)}.")
    if stake > bankroll:
        raise BetError(f"A bet of {dollars(stake)} is beyond the bankroll of {dollars(bankroll)}.")
    return stake
