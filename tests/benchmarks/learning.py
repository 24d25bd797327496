"""How soon a simulated learner stops losing to errors: python -m tests.benchmarks.learning"""

import random
from collections import defaultdict
from datetime import date
from itertools import product
from statistics import median

from tests.benchmarks.measure import report
from trainer import Rules, book, solve
from trainer.engine.chart import Topic
from trainer.odds.frequency import frequencies_at
from trainer.practice.drill.hands import flash_hand
from trainer.practice.drill.learner_model import LearnerModel
from trainer.practice.drill.schedule import next_topic, topics_in
from trainer.practice.grading import book_play, cell_for

SEEDS, MOST, TODAY = 50, 6000, date(2027, 1, 1)
RULES = Rules()
DEALT = frequencies_at(RULES)


def two_card_cells():
    """Each cell's second-best play, and the bets per round that always making it would lose."""
    values, chart = defaultdict(lambda: defaultdict(float)), book(RULES)
    for first, second, upcard in product("A23456789T", repeat=3):
        if {first, second} == {"A", "T"}:
            continue
        shoe, chance = dict.fromkeys("A23456789", 24) | {"T": 96}, 1
        for card in (first, second, upcard):
            chance *= shoe[card] / sum(shoe.values())
            shoe[card] -= 1
        chance *= 1 - shoe.get({"A": "T", "T": "A"}.get(upcard), 0) / 309
        for play, value in solve(RULES).ev([first, second], upcard).items():
            values[chart.cell([first, second], upcard)][play] += chance * value
    ranked = {cell: sorted(plays, key=plays.get)[::-1] for cell, plays in values.items()}
    return {c: (r[1], values[c][r[0]] - values[c][r[1]]) for c, r in ranked.items()}


CELLS = two_card_cells()


def smart(model, topics, rng, unknown):
    return next_topic(topics, DEALT, model, TODAY, rng)


def uniform(model, topics, rng, unknown):
    return Topic(rng.choice(list(CELLS)), False)


def mind_reader(model, topics, rng, unknown):
    return Topic(max(unknown, key=lambda cell: CELLS[cell][1]), False)


def decisions_needed(order, seed, goal=0.05, slips=0.0, forgets=0.0):
    rng, model = random.Random(seed), LearnerModel(DEALT)
    topics = topics_in("smart", DEALT, model, ())
    unknown, learnt = [cell for cell in CELLS if rng.random() < 0.3], []
    start = sum(CELLS[cell][1] for cell in unknown)
    for count in range(1, MOST):
        topic = order(model, topics, rng, unknown)
        question = flash_hand(topic, RULES, DEALT, rng)
        cell, right_play = cell_for(question), book_play(question)
        # A wrong belief can pass unnoticed: "hit" for "double" is right with three cards.
        right = cell not in unknown or CELLS[cell][0] == right_play
        if not right and rng.random() < 0.4:
            unknown.remove(cell)
            learnt.append(cell)
        model.observe(topic, right=right and rng.random() >= slips, hinted=False, day=TODAY)
        if learnt and rng.random() < forgets * len(learnt):
            unknown.append(learnt.pop(rng.randrange(len(learnt))))
        if sum(CELLS[cell][1] for cell in unknown) <= goal * start:
            return count
    return MOST


def typical(order, **learner):
    return median(decisions_needed(order, seed, **learner) for seed in range(SEEDS))


if __name__ == "__main__":
    print(f"Simulated learners, {len(CELLS)} cells, median decisions of {SEEDS} seeds")
    report("Smart order, to 5% of the loss", typical(smart), 450)
    print(f"  uniform flash cards {typical(uniform)}, mind reader {typical(mind_reader)}")
    flawed = {"goal": 0.2, "slips": 0.05, "forgets": 0.0005}
    print(f"One who also slips and forgets, to 20% of the loss: smart {typical(smart, **flawed)},")
    print(f"  uniform flash cards {typical(uniform, **flawed)}")
