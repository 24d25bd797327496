"""A few scripted hands for someone who has never played. They hold at every table."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from trainer.engine.actions import Action
from trainer.engine.money import STARTING_BANKROLL
from trainer.engine.round import Round
from trainer.engine.rules import Rules

_BET = Decimal(10)


@dataclass(frozen=True)
class Script:
    """One hand: its cards, each play with the words before it, and the words at the end."""

    title: str
    hand: str
    draws: str  # the player's further cards
    dealer: str  # the upcard, the hidden card and any more
    plays: tuple[tuple[Action, str], ...]
    ending: str

    def cards(self, rules: Rules) -> str:
        """In the order in which this table deals them."""
        (first, second), (upcard, hidden, *more) = self.hand.split(), self.dealer.split()
        middle = [hidden, self.draws] if rules.peek else [self.draws, hidden]
        return " ".join([first, upcard, second, *middle, *more])


class Moment(NamedTuple):
    """What is on the page at one step."""

    number: int  # of the hand, from 1
    title: str
    round: Round
    words: str
    play: Action | None  # the one to press; None once the hand is over


_SCRIPTS = (
    Script(
        "The aim",
        "KS 9H",
        "",
        "7D TC",
        (
            (
                Action.STAND,
                "Get closer to 21 than the dealer, without going over. A card counts its number, "
                "and a jack, queen or king counts 10, so you have 19. Press Stand to keep it.",
            ),
        ),
        "The dealer plays last, and must take cards until reaching 17 or more. "
        "Your 19 beats 17, so you win.",
    ),
    Script(
        "Hit, and bust",
        "5C 3D",
        "5H KD",
        "TS 9C",
        (
            (
                Action.HIT,
                "8 is far too low, and no card can take it over 21. Press Hit for a card.",
            ),
            (
                Action.HIT,
                "Now 13. You see only one of the dealer's cards, the upcard. A 10 usually "
                "leads to a good hand, so 13 will seldom do. Hit again.",
            ),
        ),
        "Over 21 is a bust, and loses at once. It was still the right play: the best play, "
        "called the book, loses often. It just loses less than any other.",
    ),
    Script(
        "Let the dealer bust",
        "TH 3S",
        "",
        "6C QD 9S",
        (
            (
                Action.STAND,
                "13 again, but this time the upcard is a 6. From 2 to 6 the dealer often has to "
                "draw and bust, so take no risk yourself. Stand.",
            ),
        ),
        "The dealer had to draw on 16, and bust. The same 13 called for two different plays: "
        "always look at the upcard.",
    ),
    Script(
        "Soft hands",
        "AD 4C",
        "9S 6H",
        "9D 9C",
        (
            (
                Action.HIT,
                "An ace counts 11, or 1 if 11 would bust you. While it counts 11 the hand is "
                "called soft, and one card cannot bust it. Hit.",
            ),
            (
                Action.HIT,
                "24 would be a bust, so the ace has dropped to 1. This is now hard 14: the next "
                "card could bust it. Against a 9 it is too low, so hit.",
            ),
            (Action.STAND, "20 is excellent. Stand."),
        ),
        "20 beats 18. The best start of all is an ace with a card worth 10. "
        "That is a blackjack, and beats any other 21.",
    ),
    Script(
        "Double",
        "6S 5D",
        "9H",
        "6H TD 2C",
        (
            (
                Action.DOUBLE,
                "11 against a weak upcard is a fine start. Double plays the hand for twice as "
                "much, and gives you exactly one more card. Press Double.",
            ),
        ),
        "You won twice as much. You can double only on your first two cards.",
    ),
    Script(
        "Split",
        "8S 8H",
        "TD 9C",
        "7C KH",
        (
            (
                Action.SPLIT,
                "Two cards of the same value are a pair. As 16 these are poor, but each 8 is a "
                "fair start. Split makes them two hands. Press Split.",
            ),
            (Action.STAND, "You play the hands one at a time. The first has 18. Stand."),
            (Action.STAND, "The second has 17. Stand."),
        ),
        "One hand won. The other tied with the dealer, which is called a push: nobody wins.",
    ),
    Script(
        "Insurance",
        "QH JS",
        "",
        "AC 7S",
        (
            (
                Action.DECLINE,
                "With an ace showing, you are offered insurance, which pays if the dealer has "
                "blackjack. It costs more than it gives back. Press Decline.",
            ),
            (Action.STAND, "Now play the hand as usual. Stand on 20."),
        ),
        "There was no blackjack, and your 20 beats 18.",
    ),
)
_SURRENDER = Script(
    "Surrender",
    "TC 6D",
    "",
    "KS QC",
    (
        (
            Action.SURRENDER,
            "This table lets you give up on your first two cards, and lose only half. "
            "16 against a 10 is bad enough for that. Press Surrender.",
        ),
    ),
    "You lost half. Only the worst hands are worth giving up.",
)


def moments(rules: Rules) -> list[Moment]:
    """Every step of every hand, dealt by the real engine."""
    scripts = (*_SCRIPTS, _SURRENDER) if rules.surrender else _SCRIPTS
    found = []
    for number, script in enumerate(scripts, start=1):
        made: list[Action] = []
        for play, words in (*script.plays, (None, script.ending)):
            round_ = Round.replay(rules, _BET, STARTING_BANKROLL, script.cards(rules), made)
            found.append(Moment(number, script.title, round_, words, play))
            if play:
                made.append(play)
    return found
