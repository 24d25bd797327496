"""How often each cell is really dealt to a player of the book, and what a miss there costs."""

from __future__ import annotations

import random
from collections import defaultdict
from functools import lru_cache

import numpy as np

from trainer.engine.actions import Action
from trainer.engine.cards import ACE
from trainer.engine.chart import ROWS, Cell, Chart, Topic, cell_of, topic_of
from trainer.engine.rules import Rules
from trainer.odds.book import book
from trainer.odds.solver.charting import first_plays, hit_table
from trainer.odds.solver.hands import Floats, Ints, all_hands, keys_of, levels_of
from trainer.odds.solver.openings import HIT, PLAYS, SPLIT, TWO_CARDS, first_deal, legal_openings
from trainer.odds.solver.returns import shares
from trainer.odds.solver.solution import solve

INSURANCE = Topic(Cell("insurance", 0, ACE), False)

Situation = dict[int, float]  # decisions per round, by the hand's place in `all_hands()`


class HandFrequencies:
    """How often a player of `chart` meets each topic off a full shoe, and with which cards.

    A split counts as two hands: resplits are too rare to change a weight.
    """

    def __init__(self, rules: Rules, chart: Chart) -> None:
        self._rules, self.chart, self._solution = rules, chart, solve(rules)
        self.book_edge = self._solution.edge_of(self.chart)
        self.chance: dict[Topic, float] = defaultdict(float)  # decisions per round
        self.at_stake: dict[Topic, float] = defaultdict(float)  # bets per round, if always missed
        # Card values that give each topic, unsplit and after a split.
        self.two_cards: dict[tuple[Topic, bool], list[tuple[int, int]]] = defaultdict(list)
        # The sets of legal plays with which each cell can come up.
        self.offers: dict[Cell, set[tuple[Action, ...]]] = defaultdict(set)
        self.situations: dict[tuple[Cell, tuple[Action, ...]], Situation] = {}
        self._longer: dict[Topic, tuple[Ints, Floats]] = {}
        # [hand, upcard]: the chance of holding that hand and hitting it.
        self._hitting = np.zeros((len(all_hands().hard), 10))

        self._add_two_card_hands()
        self._add_longer_hands()
        self.chance[INSURANCE] = 1 / 13
        self.at_stake[INSURANCE] = -self._solution.insurance() / 2 / 13

    def _add_two_card_hands(self) -> None:
        rules, openings, shoe = self._rules, self._solution._openings, self._solution._odds.shoe
        dealt = np.repeat(first_deal(shoe)[..., None], 10, axis=-1)
        unsplit = first_plays(self.chart, rules, 1)
        splits = np.einsum("ppu->pu", dealt * (unsplit == SPLIT))
        after_split = 2 * splits[:, None] * shares(shoe - 2 * np.eye(10, dtype=np.int64))[..., None]

        for hands, chances in ((1, dealt), (rules.max_hands, after_split)):
            plays, all_legal = first_plays(self.chart, rules, hands), legal_openings(rules, hands)
            np.add.at(self._hitting, all_hands().two_cards, chances * (plays == HIT))
            for a, b, up in np.argwhere(chances).tolist():
                legal = all_legal[a, b, up]
                if len(legal) < 2:
                    continue
                topic = topic_of(self.chart, cell_of(TWO_CARDS[a][b], up + 1, legal), legal)
                returns = dict(zip(PLAYS, openings.returns[:, a, b, up].tolist(), strict=True))
                play = PLAYS[plays[a, b, up]]
                margin = returns[play] - max(returns[other] for other in legal if other != play)
                chance = float(chances[a, b, up] * openings.asked[a, b, up])
                self.chance[topic] += chance
                self._note(topic.cell, legal, {int(all_hands().two_cards[a, b]): chance})
                self.at_stake[topic] += float(chances[a, b, up] * max(0, margin))
                self.two_cards[topic, hands > 1].append((a + 1, b + 1))

    def _add_longer_hands(self) -> None:
        hands, odds, best = all_hands(), self._solution._odds, self._solution._unsplit
        hits, out = hit_table(self.chart), odds.layout.unsplit.out
        reached = np.zeros((len(hits) + 1, 10))  # the spare row takes the busts
        for _, level in reversed(levels_of(hands.hard)):
            self._hitting[level] += reached[level] * hits[level]
            for value, children in enumerate(hands.after[level].T):
                reached[children] += self._hitting[level] * odds.next_card[out[level], value, None]

        chances = reached[:-1] * odds.asked[out]
        at_stake = reached[:-1] * ((best.hit - best.stand[:-1]) * np.where(hits, 1, -1)).clip(min=0)
        for kind in ("hard", "soft"):
            for total in ROWS[kind]:
                row = (hands.total == total) & (hands.soft == (kind == "soft"))
                for up in range(10):
                    held = np.flatnonzero(row & (chances[:, up] > 0))
                    if held.size:
                        cell = Cell(kind, total, up + 1)
                        topic = topic_of(self.chart, cell, (Action.HIT, Action.STAND))
                        self.chance[topic] += float(chances[held, up].sum())
                        self.at_stake[topic] += float(at_stake[held, up].sum())
                        each = zip(held.tolist(), chances[held, up].tolist(), strict=True)
                        self._note(cell, (Action.HIT, Action.STAND), dict(each))
                        self._longer[topic] = held, chances[held, up]

    def _note(self, cell: Cell, legal: tuple[Action, ...], chances: Situation) -> None:
        self.offers[cell].add(legal)
        situation = self.situations.setdefault((cell, legal), {})
        for hand, chance in chances.items():
            situation[hand] = situation.get(hand, 0) + chance

    def miss_cost(self, topic: Topic) -> float:
        """What the next best play gives up, in bets."""
        return self.at_stake[topic] / self.chance[topic]

    def has_longer_hands(self, topic: Topic) -> bool:
        return topic in self._longer

    def longer_hand(self, topic: Topic, rng: random.Random) -> list[int]:
        """Three or more card values, in an order in which the book would have drawn them."""
        hands, up = all_hands(), topic.cell.upcard - 1
        held, chances = self._longer[topic]
        counts = hands.counts[rng.choices(held.tolist(), chances.tolist())[0]]
        drawn: list[int] = []
        while counts.sum() > 2:
            last = np.flatnonzero(counts)
            earlier = counts - np.eye(10, dtype=np.int64)[last]
            places = [hands.index[key] for key in keys_of(earlier).tolist()]
            [pick] = rng.choices(range(len(last)), self._hitting[places, up].tolist())
            drawn.insert(0, int(last[pick]) + 1)
            counts = earlier[pick]
        return [*np.repeat(np.arange(1, 11), counts).tolist(), *drawn]


@lru_cache(maxsize=4)
def frequencies_at(rules: Rules) -> HandFrequencies:
    return HandFrequencies(rules, book(rules))
