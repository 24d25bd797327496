"""The bets on a Bacc·Jack table: whole dollars by seat and spot."""

from __future__ import annotations

from collections.abc import Collection
from decimal import Decimal

from trainer.engine.baccjack.coup import MAIN_BETS, SIDE_BETS, Coup, Spot
from trainer.engine.errors import BetError
from trainer.engine.money import Amount, dollars
from trainer.engine.table import checked_bet
from trainer.errors import as_text, shown

SEATS = range(1, 7)
Bets = dict[tuple[int, Spot], int]


def checked_seat(seat: object) -> int:
    if isinstance(seat, bool) or seat not in SEATS:
        raise BetError(f"A seat is a number from 1 to {SEATS[-1]}, not {shown(seat)}.")
    return SEATS.index(seat) + 1  # type: ignore[arg-type]


def _place(seat: object, spot: object) -> tuple[int, Spot]:
    number = checked_seat(seat)
    try:
        return number, Spot(as_text(spot).strip().lower())
    except ValueError:
        raise BetError(f"{shown(spot)} is not a bet. The bets are {', '.join(Spot)}.") from None


def _has_main_bet(bets: Bets, seat: int) -> bool:
    return any((seat, spot) in bets for spot in MAIN_BETS)


def with_bet(bets: Bets, seat: object, spot: object, amount: Amount, bankroll: Decimal) -> Bets:
    place, stake = _place(seat, spot), int(checked_bet(amount, bankroll))
    number, kind = place
    if kind in SIDE_BETS and not _has_main_bet(bets, number):
        raise BetError(
            f"{kind.name} is a side bet: it needs a PLAYER or DEALER bet on seat {seat} first."
        )
    return affordable(bets | {place: bets.get(place, 0) + stake}, bankroll)


def affordable(bets: Bets, bankroll: Decimal) -> Bets:
    total = sum(bets.values())
    if total > bankroll:
        raise BetError(
            f"That would make {dollars(total)} in bets, beyond the bankroll of {dollars(bankroll)}."
        )
    return bets


def without_bet(bets: Bets, seat: object, spot: object) -> Bets:
    """Take a bet back. If it was the seat's last main bet, its side bets are taken back too."""
    taken = _place(seat, spot)
    left = {place: stake for place, stake in bets.items() if place != taken}
    return {
        (number, kind): stake
        for (number, kind), stake in left.items()
        if kind not in SIDE_BETS or _has_main_bet(left, number)
    }


def moved_bet(bets: Bets, source: tuple[object, object], seat: object, spot: object) -> Bets:
    """Move a bet to another spot. Side bets that this leaves with no main bet are taken back."""
    stake = bets.get(_place(*source))
    if stake is None:
        return bets
    moved = with_bet(bets, seat, spot, stake, Decimal(sum(bets.values()) + stake))
    left = without_bet(moved, *source)
    return left if _place(seat, spot) in left else bets


def net_of(bets: Bets, coup: Coup, spots: Collection[Spot] = tuple(Spot)) -> Decimal:
    results = (stake * coup.pays(spot) for (_, spot), stake in bets.items() if spot in spots)
    return sum(results, Decimal(0))


def staked_on(bets: Bets, spots: Collection[Spot]) -> int:
    return sum(stake for (_, spot), stake in bets.items() if spot in spots)


def bets_to_text(bets: Bets) -> str:
    return " ".join(f"{seat}:{spot}:{stake}" for (seat, spot), stake in bets.items())


def bets_from_text(text: str) -> Bets:
    parts = (bet.split(":") for bet in text.split())
    return {_place(int(seat), spot): int(stake) for seat, spot, stake in parts}
