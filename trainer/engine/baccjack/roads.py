"""A Bacc·Jack shoe's history, and its Big Road."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from trainer.engine.baccjack.coup import Coup

ROAD_ROWS = 6


class Bead(NamedTuple):
    """One round in a shoe's history."""

    winner: str  # P, D or T
    natural: bool
    split: bool


@dataclass
class Circle:
    """One win on the Big Road, with the ties that followed it."""

    column: int
    row: int
    winner: str  # empty while only ties have come
    ties: int = 0


def bead_for(coup: Coup) -> Bead:
    return Bead(coup.winner.name[0], any(coup.naturals), coup.end.is_split)


def big_road(winners: Iterable[str]) -> list[Circle]:
    """A column for each streak. One that meets the bottom or another streak turns right."""
    road: list[Circle] = []
    taken: set[tuple[int, int]] = set()
    head, turned = 0, False  # the streak's first column, and whether it has turned right
    for winner in winners:
        if not road:
            road.append(Circle(0, 0, ""))
        last = road[-1]
        taken.add((last.column, last.row))
        if winner == "T":
            last.ties += 1
        elif not last.winner:
            last.winner = winner
        elif winner != last.winner:
            head, turned = head + 1, False
            while (head, 0) in taken:  # an earlier streak has run along the top row
                head += 1
            road.append(Circle(head, 0, winner))
        else:
            if last.row + 1 == ROAD_ROWS or (last.column, last.row + 1) in taken:
                turned = True
            if turned:
                road.append(Circle(last.column + 1, last.row, winner))
            else:
                road.append(Circle(last.column, last.row + 1, winner))
    return road
