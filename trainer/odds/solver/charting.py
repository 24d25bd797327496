"""Total-dependent play: the exact edge of any chart, and the chart that the solver derives."""

from __future__ import annotations

from collections.abc import Callable, Mapping

import numpy as np

from trainer.engine.actions import Action
from trainer.engine.cards import Hand
from trainer.engine.chart import CELLS, CODES, ROWS, Cell, Chart, cell_of, play_in
from trainer.engine.rules import Rules
from trainer.odds.solver.hands import Flags, Floats, Ints, all_hands
from trainer.odds.solver.openings import (
    PLAYS,
    TWO_CARDS,
    Openings,
    first_deal,
    legal_openings,
)
from trainer.odds.solver.returns import Returns, ShoeOdds

_UPCARDS = range(1, 11)
_HIT_OR_STAND = (Action.HIT, Action.STAND)
_CODE_FOR = {plays: code for code, plays in CODES.items()}


def hit_table(chart: Mapping[Cell, str]) -> Flags:
    """[hand, upcard]: whether the chart hits, when it may only hit or stand."""
    hands = all_hands()
    hits: Flags = hits_by_total(chart)[hands.soft.astype(int), hands.total]
    return hits


def hits_by_total(chart: Mapping[Cell, str]) -> Flags:
    """[soft, total, upcard]: whether the chart hits, when it may only hit or stand."""
    kinds = ("hard", "soft")
    return np.array([[_hits(chart, kind, total) for total in range(22)] for kind in kinds])


def edge_of(odds: ShoeOdds, chart: Mapping[Cell, str]) -> float:
    hits = hit_table(chart)
    unsplit = Returns(odds, odds.layout.unsplit, lambda _, level, __: hits[level])
    return _following(odds, unsplit, chart).house_edge(first_plays(chart, odds.rules, 1))


def derive_chart(odds: ShoeOdds) -> Chart:
    """Each cell gets the first play that is best on average over its two-card hands.

    Later play follows the chart, so rows are settled from the highest hard total down.
    """
    hands, legal = all_hands(), legal_openings(odds.rules, 1)
    # These do not depend on later play.
    stand, _, double, _ = Returns(odds, odds.layout.unsplit).starts()
    surrender = odds.asked[odds.layout.unsplit.out[hands.two_cards]] / 2
    fixed = {Action.STAND: stand, Action.DOUBLE: double, Action.SURRENDER: surrender}
    chance, totals = first_deal(odds.shoe), hands.hard[hands.two_cards]
    soft, pairs = hands.soft[hands.two_cards], np.eye(10, dtype=bool)
    codes: dict[Cell, str] = {}

    def settle_rows(hard: int, level: slice, hit: Floats) -> Flags:
        rows = []
        for kind, total in (("hard", hard), ("soft", hard + 10)):
            if total in ROWS[kind]:
                in_row = (totals == hard) & (soft == (kind == "soft"))
                # Pairs have their own rows, but hard 20 has only tens to go by.
                first, second = np.nonzero(in_row & ~pairs if hard < 20 else in_row)
                returns = {play: values[first, second] for play, values in fixed.items()}
                returns[Action.HIT] = hit[hands.two_cards[first, second] - level.start]
                means = {play: chance[first, second] @ each for play, each in returns.items()}
                offers = [legal[first[0], second[0], up] for up in range(10)]
                codes.update(_row(kind, total, means, offers))
            rows.append(_hits(codes, kind, total))
        hard_hits, soft_hits = rows
        return np.where(hands.soft[level, None], soft_hits, hard_hits)

    openings = _following(odds, Returns(odds, odds.layout.unsplit, settle_rows), codes)
    for card in range(10):
        returns = dict(zip(PLAYS, openings.returns[:, card, card], strict=True))
        codes.update(_row("pair", card + 1, returns, [legal[card, card, up] for up in range(10)]))
    return Chart({cell: codes[cell] for cell in CELLS}, odds.rules)


def _row(
    kind: str, value: int, returns: Mapping[Action, Floats], offers: list[tuple[Action, ...]]
) -> dict[Cell, str]:
    """The best play's code for each upcard, with the next best that a code can name."""
    row = {}
    for upcard, legal in zip(_UPCARDS, offers, strict=True):
        worth = {play: returns[play][upcard - 1] for play in legal if play in returns}
        best, *others = sorted(worth, key=worth.__getitem__, reverse=True)
        names = [(best,), *((best, other) for other in others)]
        row[Cell(kind, value, upcard)] = next(_CODE_FOR[n] for n in names if n in _CODE_FOR)
    return row


def _hits(chart: Mapping[Cell, str], kind: str, total: int) -> list[bool]:
    cells = (Cell(kind, total, upcard) for upcard in _UPCARDS)
    return [play_in(chart, cell, _HIT_OR_STAND) == Action.HIT for cell in cells]


def _following(odds: ShoeOdds, unsplit: Returns, chart: Mapping[Cell, str]) -> Openings:
    # A split pair is split again whenever allowed, so the chart is asked only at the hand limit.
    return Openings(odds, unsplit, lambda _: first_plays(chart, odds.rules, odds.rules.max_hands))


def first_plays(chart: Mapping[Cell, str], rules: Rules, hands: int) -> Ints:
    """[card, card, upcard]: the chart's first play with `hands` hands, as a place in PLAYS."""

    def place(hand: Hand, up: int, legal: tuple[Action, ...]) -> int:
        return PLAYS.index(play_in(chart, cell_of(hand, up, legal), legal))

    return by_opening(rules, hands, place)


def by_opening(
    rules: Rules, hands: int, number: Callable[[Hand, int, tuple[Action, ...]], int]
) -> Ints:
    """[card, card, upcard]: a `number` for each hand, upcard and its legal plays."""
    legal = legal_openings(rules, hands)
    numbers = [number(TWO_CARDS[a][b], up + 1, plays) for (a, b, up), plays in legal.items()]
    return np.reshape(numbers, (10, 10, 10))
