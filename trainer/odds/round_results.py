"""The chance of each net result of a round, off a fresh shoe, for a player who follows a chart.

Rounds with no split are exact. The hands of a split face the same dealer; given the dealer's total
they are taken as independent draws from one shoe. The small error that this leaves in the mean is
then taken out, so the mean is the exact one.
"""

from __future__ import annotations

from functools import cache, lru_cache

import numpy as np

from trainer.engine.cards import ACE
from trainer.engine.chart import Chart, from_codes
from trainer.engine.rules import Rules
from trainer.odds.solver.charting import first_plays, hit_table, hits_by_total
from trainer.odds.solver.dealer import FINAL_TOTALS
from trainer.odds.solver.hands import ACES, TENS, VALUES, Floats, all_hands
from trainer.odds.solver.openings import DOUBLE, HIT, SPLIT, STAND, SURRENDER, first_deal
from trainer.odds.solver.outcomes import pushes_of
from trainer.odds.solver.returns import Returns, ShoeOdds, shares
from trainer.odds.solver.solution import solve

Results = dict[float, float]  # the chance of each net result, in first bets
_BUST = 22  # stands for every total over 21
_BLACKJACK = 99  # as a dealer's total, it beats every hand


def round_results(rules: Rules, chart: Chart) -> Results:
    return dict(_round_results(rules, tuple(chart.values())))


def mean_of(results: Results) -> float:
    return sum(net * chance for net, chance in results.items())


def with_mean(results: Results, mean: float) -> Results:
    """The nearest chances that have that mean: each is weighted by a power of its result."""
    nets, chances = np.array(list(results)), np.array(list(results.values()))
    for _ in range(20):  # Newton's method; a few steps are enough
        now = nets @ chances
        chances = chances * np.exp((mean - now) / ((nets - now) ** 2 @ chances) * nets)
        chances /= chances.sum()
    return dict(zip(nets.tolist(), chances.tolist(), strict=True))


@lru_cache(maxsize=16)
def _round_results(rules: Rules, codes: tuple[str, ...]) -> Results:
    chart, solution = from_codes(codes, rules), solve(rules)
    odds = solution._odds
    results = _unsplit(odds, chart)
    dealt = first_deal(odds.shoe)
    for pair, up in np.argwhere(np.einsum("ppu->pu", first_plays(chart, rules, 1)) == SPLIT):
        _add(results, _split(odds, chart, pair, up), dealt[pair, pair])
    possible = {net: results[net] for net in sorted(results) if results[net] > 1e-15}
    return with_mean(possible, -solution.edge_of(chart))


def _add(total: Results, results: Results, weight: float) -> None:
    for net, chance in results.items():
        total[net] = total.get(net, 0) + float(weight * chance)


def _unsplit(odds: ShoeOdds, chart: Chart) -> Results:
    hits, where = hit_table(chart), all_hands().two_cards
    returns = Returns(odds, odds.layout.unsplit, lambda _, level, __: hits[level])
    pushes, out = pushes_of(odds, returns), odds.layout.unsplit.out[where]
    # All of these are [card, card, upcard], and joint with the upcard.
    whole, asked, at_risk = odds.next_card[out], odds.asked[out], odds.stake[out]
    stood = _ways(returns.stand[where], pushes.standing[where], whole, 1)
    hit = _ways(returns.hit[where], pushes.hitting[where], whole, 1)
    returned, pushed = (returns.after_one_card(x, where) for x in (returns.stand, pushes.standing))
    doubled = _ways(returned, pushed, at_risk, 2) | {-1: whole - at_risk}
    surrendered = {-0.5: asked, -1: whole - asked}
    natural = {odds.rules.blackjack_pays: odds.no_blackjack[out], 0: odds.blackjack[out]}

    plays = first_plays(chart, odds.rules, 1)
    is_natural = np.zeros_like(plays, dtype=bool)
    is_natural[ACES, TENS] = is_natural[TENS, ACES] = True
    results: Results = {}
    for chosen, ways in (
        (is_natural, natural),
        ((plays == STAND) & ~is_natural, stood),
        (plays == HIT, hit),
        (plays == DOUBLE, doubled),
        (plays == SURRENDER, surrendered),
    ):
        weights = first_deal(odds.shoe)[..., None] * chosen
        _add(results, {float(net): (weights * each).sum() for net, each in ways.items()}, 1)
    return results


def _ways(returned: Floats, pushed: Floats, whole: Floats, stake: int) -> dict[float, Floats]:
    won = (returned - pushed) / 2
    return {stake: won, 0: pushed, -stake: whole - won - pushed}


def _split(odds: ShoeOdds, chart: Chart, pair: int, up: int) -> Results:
    """Joint with the upcard."""
    out = odds.layout.unsplit.out[all_hands().two_cards[pair, pair]]
    finals = odds.finals(out)[:, up]
    dealer = dict(zip(FINAL_TOTALS, finals, strict=True))
    dealer[0] = odds.no_blackjack[out, up] - finals.sum()  # a bust loses to every standing hand
    results: Results = {}
    if odds.rules.peek or odds.rules.original_bets_only:
        results[-1] = odds.blackjack[out, up]
    else:
        dealer[_BLACKJACK] = odds.blackjack[out, up]
    hands = _SplitHands(odds, chart, pair, up)
    for total, chance in dealer.items():
        _add(results, hands.against(total), chance)
    return results


class _SplitHands:
    """How the hands of one split end, when every card comes from the same shares of the shoe."""

    def __init__(self, odds: ShoeOdds, chart: Chart, pair: int, up: int) -> None:
        self._rules, self._pair = odds.rules, pair
        self._next = shares(odds.shoe - 2 * (pair + 1 == VALUES) - (up + 1 == VALUES))
        self._hits = hits_by_total(chart)[..., up]
        self._plays = first_plays(chart, odds.rules, odds.rules.max_hands)[pair, :, up]
        self._totals = cache(self._totals_from)

    def against(self, dealer: int) -> Results:
        rules, pair = self._rules, self._pair
        most = 2 if pair == ACES and not rules.resplit_aces else rules.max_hands
        matched, unmatched = self._one_hand(pair, dealer), Results()
        for second in range(10):
            if second != pair:
                _add(unmatched, self._one_hand(second, dealer), self._next[second])

        @cache
        def from_here(held: int, waiting: int) -> Results:
            if not waiting:
                return {0: 1}
            rest = from_here(held, waiting - 1)
            results = _together(unmatched, rest)
            paired = from_here(held + 1, waiting + 1) if held < most else _together(matched, rest)
            _add(results, paired, self._next[pair])
            return results

        return from_here(2, 2)

    def _one_hand(self, second: int, dealer: int) -> Results:
        play, ace = self._plays[second], ACES in (self._pair, second)
        stake = 2 if play == DOUBLE else 1
        results: Results = {}
        for total, chance in self._totals(self._pair + second + 2, ace, play).items():
            sign = -1 if total == _BUST else np.sign(total - dealer)
            _add(results, {float(stake * sign): chance}, 1)
        return results

    def _totals_from(self, hard: int, ace: bool, play: int | None) -> dict[float, float]:
        """The chance of each final total. With no `play`, the chart decides."""
        soft = ace and hard <= 11
        total = min(hard + 10 * soft, _BUST)
        if play is None:
            play = HIT if total < 21 and self._hits[int(soft), total] else STAND
        if play == STAND:
            return {total: 1}
        totals: dict[float, float] = {}
        for value, chance in enumerate(self._next, start=1):
            later = self._totals(
                hard + value, ace or value == ACE, STAND if play == DOUBLE else None
            )
            _add(totals, later, chance)
        return totals


def _together(one: Results, other: Results) -> Results:
    results: Results = {}
    for net, chance in one.items():
        _add(results, {net + more: each for more, each in other.items()}, chance)
    return results
