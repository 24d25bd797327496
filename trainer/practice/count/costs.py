"""What a wrong play or bet in card counting loses on average, in the round's first bets."""

from __future__ import annotations

from math import nan

from trainer.engine.actions import Action
from trainer.engine.cards import DECK
from trainer.engine.counting import true_count
from trainer.odds.counting.effects import edge_at
from trainer.practice.count.grading import PLAYS_ASKED, CountVerdict
from trainer.practice.count.play_values import values_by_count
from trainer.practice.facts import Asked, CountAnswer
from trainer.practice.pricing import cost_of, values_of


def count_cost(answer: CountAnswer, verdict: CountVerdict) -> float:
    """Never below 0. A wrong count has no price: it shows in the plays and bets that follow it."""
    if answer.asked not in (*PLAYS_ASKED, Asked.BET):
        return nan
    if verdict.correct:
        return 0.0
    count, question = _exact_count(answer), answer.question
    if question is None or answer.action is None:
        shortfall = float(verdict.right) / answer.number - 1
        return max(0.0, shortfall * edge_at(answer.rules, answer.system, count))
    by_count = values_by_count(question, answer.system, [count])
    values = {play: value for play, [value] in by_count.items()} or values_of(question)
    return cost_of(values, Action(str(verdict.right)), answer.action)


def _exact_count(answer: CountAnswer) -> float:
    if answer.asked == Asked.INDEX:  # it was shown rounded down, so take the middle of its range
        return true_count(answer.running, answer.unseen) + 0.5
    return answer.running * len(DECK) / answer.unseen if answer.unseen else 0.0
