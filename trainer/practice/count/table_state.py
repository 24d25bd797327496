"""All that must come back to the counting table after a reload, and its stored form."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, NamedTuple

from trainer.engine.actions import to_actions
from trainer.engine.cards import DECK, Card, Hand
from trainer.engine.chart import Chart
from trainer.engine.counting import HI_LO, RAMP, Index, System, system_with
from trainer.engine.money import STARTING_BANKROLL
from trainer.engine.rules import HOME, Rules, rules_to_fields
from trainer.engine.shared_round import SharedRound
from trainer.engine.shoe import Shoe, dump_shoe, load_shoe, shuffle_due
from trainer.odds.book import restore_book, save_book
from trainer.practice.count.index_plays import load_index
from trainer.practice.count.slips import SeenRound
from trainer.practice.facts import Question, new_id
from trainer.practice.grading import question_in
from trainer.practice.stored_form import from_fields, rules_from_fields


class Terms(NamedTuple):
    """What is chosen elsewhere: the table, and what the player is to be graded against."""

    rules: Rules = HOME
    system: System = HI_LO
    ramp: tuple[float, ...] = RAMP
    index_plays: int = 0


class Count(NamedTuple):
    """`unseen` cards include the hole card."""

    running: int
    unseen: int


@dataclass(frozen=True)
class Given:
    """The latest answer, with what is needed to judge and explain it."""

    asked: str
    running: int
    unseen: int
    number: float = 0
    action: str = ""
    hand: list[Any] | None = None  # for a play, as `as_asked` gives it
    left: list[int] | None = None  # for a play, the unseen cards, aces to tens
    ramp: list[float] | None = None  # for a bet, as far as the bankroll went
    since: int = 0  # for a count, how many cards had been seen when it was last known


@dataclass
class CountTableState:
    """A seat at the counting table. The count is never stored: it follows from the cards seen."""

    shoe: Shoe
    terms: Terms = field(default_factory=Terms)
    indices: tuple[Index, ...] = ()  # those of `terms`, kept so that no play waits for the solver
    saved_book: str = ""
    turn: int = 0
    bankroll: Decimal = STARTING_BANKROLL
    points: Decimal = Decimal(0)
    least_bet: int = 10  # dollars
    bet: float = 1  # for the next round, in least bets
    others: int = 2
    count_on: bool = False
    round: SharedRound | None = None  # in play, or just finished
    round_id: str = field(default_factory=new_id)
    for_points: bool = False  # this round leaves the bankroll alone
    discards: list[SeenRound] = field(default_factory=list)  # the rounds before it
    ran_dry: bool = False  # the discards went back into the shoe during this round
    known_at: int = 0  # how many cards had been seen when the count was last shown or checked
    ask_in: int = 3  # rounds until the count is asked for
    asking: bool = False
    hinted: bool = False  # the count has been on show since this round was dealt
    last: Given | None = None
    score: dict[str, list[int]] = field(default_factory=dict)  # [right, all], by kind of question

    @property
    def book(self) -> Chart:
        return restore_book(self.terms.rules, self.saved_book)

    @property
    def in_play(self) -> bool:
        return self.round is not None and not self.round.over

    @property
    def question(self) -> Question | None:
        return question_in(self.round.own) if self.round else None

    @property
    def may_deal(self) -> bool:
        return not (self.in_play or self.asking)

    @property
    def broke(self) -> bool:
        return not self.in_play and self.bankroll < self.least_bet

    @property
    def bets(self) -> list[float]:
        """The different bets on the ramp, in least bets."""
        return sorted({1, *self.terms.ramp})

    def can_afford(self, bet: float) -> bool:
        return self.dollars(bet) <= self.bankroll

    def dollars(self, bet: float) -> Decimal:
        return Decimal(round(bet * self.least_bet))

    @property
    def affordable_ramp(self) -> tuple[float, ...]:
        most = max(filter(self.can_afford, self.bets), default=1)
        return tuple(min(bet, most) for bet in self.terms.ramp)

    @property
    def next_bet(self) -> float:
        """What Deal would stake now: the chosen bet, or the nearest below that can be made."""
        possible = [bet for bet in self.bets if bet <= self.bet and self.can_afford(bet)]
        return max(possible, default=1)

    @property
    def size(self) -> int:
        return self.terms.rules.decks * len(DECK)

    @property
    def seen_rounds(self) -> list[SeenRound]:
        if self.round is None:
            return self.discards
        return [*self.discards, SeenRound(_as_text(self.round.seen), self.round.hole_place)]

    @property
    def seen(self) -> Hand:
        """Every card seen since the shuffle."""
        return Hand(" ".join(each.cards for each in self.seen_rounds))

    @property
    def count(self) -> Count:
        """For the next decision. So it is that of a full shoe when the next deal will shuffle."""
        if self.may_deal and shuffle_due(self.shoe):
            return Count(0, self.size)
        seen = self.seen
        return Count(self.terms.system.count(seen), self.size - len(seen))

    @property
    def left(self) -> list[int]:
        """How many of each value are unseen, aces to tens."""
        unseen = Counter(card.value for card in DECK * self.terms.rules.decks)
        unseen.subtract(card.value for card in self.seen)
        return [unseen[value] for value in range(1, 11)]


def _as_text(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def dump_count_table(state: CountTableState) -> dict[str, Any]:
    """Fields that are not named here are plain JSON already."""
    rules, system, ramp, index_plays = state.terms
    return vars(state) | {
        "shoe": dump_shoe(state.shoe),
        "terms": [rules_to_fields(rules), system.tags, ramp, index_plays],
        "saved_book": save_book(state.book),
        "bankroll": str(state.bankroll),
        "points": str(state.points),
        "round": _dump_round(state.round) if state.round else None,
        "last": vars(state.last) if state.last else None,
    }


def load_count_table(saved: dict[str, Any], rng: random.Random) -> CountTableState:
    if not saved:
        return CountTableState(Shoe(rng=rng))
    fields, tags, ramp, index_plays = saved["terms"]
    terms = Terms(rules_from_fields(fields), system_with(tags), tuple(ramp), index_plays)
    return from_fields(
        CountTableState,
        saved | {"terms": terms},
        shoe=lambda shoe: load_shoe(shoe, rng),
        indices=lambda indices: tuple(map(load_index, indices)),
        bankroll=Decimal,
        points=Decimal,
        round=lambda round_: _load_round(round_, terms.rules),
        discards=lambda rounds: [SeenRound(*each) for each in rounds],
        last=lambda last: from_fields(Given, last),
        score=dict,
    )


def _dump_round(round_: SharedRound) -> dict[str, Any]:
    return {
        "bet": str(round_.own.bet),
        "funds": str(round_.own.funds),
        "others": len(round_.others),
        "cards": _as_text(round_.drawn),
        "plays": " ".join(round_.own.plays),
        "others_plays": " ".join(round_.others_plays),
    }


def _load_round(saved: dict[str, Any], rules: Rules) -> SharedRound:
    bet, funds = Decimal(saved["bet"]), Decimal(saved["funds"])
    plays, theirs = to_actions(saved["plays"]), to_actions(saved["others_plays"])
    return SharedRound.replay(rules, bet, funds, saved["others"], saved["cards"], plays, theirs)
