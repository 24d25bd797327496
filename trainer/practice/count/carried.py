"""What a progress file brings to the Count tab, apart from the answers."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal

from trainer.engine.counting import HI_LO, RAMP, System
from trainer.engine.money import STARTING_BANKROLL
from trainer.practice.count.settings import SettingsSession
from trainer.practice.count.table_session import LEAST_BETS, CountTableSession
from trainer.practice.count.table_state import CountTableState
from trainer.practice.count.typed import read_ramp
from trainer.practice.facts import SessionStore
from trainer.practice.stored_form import Fields, from_fields


@dataclass(frozen=True)
class CarriedCounting:
    """A counter's choices and bankroll. The defaults are those of a new player."""

    tags: tuple[int, ...] = HI_LO.tags
    ramp: tuple[float, ...] = RAMP
    index_plays: int = 0
    least_bet: int = CountTableState.least_bet
    bankroll_cents: int = int(100 * STARTING_BANKROLL)


def counting_of(store: SessionStore) -> CarriedCounting:
    settings, table = SettingsSession(store).state, CountTableSession(store).state
    # The file does not hold a round in play, so its stakes return to the bankroll.
    staked = table.in_play and not table.for_points
    bankroll = table.round.own.funds if table.round and staked else table.bankroll
    return CarriedCounting(
        tuple(settings.tags),
        tuple(settings.ramp),
        settings.index_plays,
        table.least_bet,
        int(100 * bankroll),
    )


def load_counting(fields: Fields) -> CarriedCounting:
    """Raises a ValueError for a choice that the page would not have taken."""
    carried = from_fields(
        CarriedCounting,
        fields,
        tags=lambda tags: System(tags).tags,
        ramp=lambda ramp: tuple(read_ramp(" ".join(map(repr, ramp)))),
    )
    if carried.index_plays < 0 or carried.least_bet not in LEAST_BETS:
        raise ValueError("an impossible choice in counting")
    return carried


def take_over_counting(store: SessionStore, theirs: CarriedCounting) -> None:
    """Whatever this player has already changed here stays."""
    ours, new = counting_of(store), CarriedCounting()
    taken = {
        name: value
        for name, value in vars(theirs).items()
        if getattr(ours, name) == getattr(new, name) != value
    }
    table = CountTableSession(store)
    if "least_bet" in taken:
        table.choose(least_bet=taken.pop("least_bet"))
    if "bankroll_cents" in taken:
        table.take_over(Decimal(taken.pop("bankroll_cents")) / 100)
    if taken:
        SettingsSession(store).choose(**taken)
