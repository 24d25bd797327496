"""What each play is worth, for the exact cards off a full shoe. All values are in first bets."""

from collections.abc import Iterable
from dataclasses import dataclass

from trainer.engine.actions import Action
from trainer.odds.solver.outcomes import Chances, outcomes_of
from trainer.odds.solver.solution import solve
from trainer.practice.facts import Question
from trainer.practice.grading import CLOSE_CALL, Verdict


@dataclass(frozen=True)
class Explanation:
    """The numbers behind a verdict: each play's value, and the chances of busting."""

    verdict: Verdict
    values: dict[Action, float]
    bust: float  # the chance that one more card busts the player
    dealer_bust: float
    dealer_blackjack: float
    outcomes: dict[Action, Chances]  # of standing, hitting and doubling, where legal

    @property
    def best(self) -> Action:
        """The best play for these exact cards. Now and then it is not the book's."""
        return max(self.values, key=lambda play: (self.values[play], play == self.verdict.book))

    @property
    def rival(self) -> Action:
        """The play to set against the book's: the one chosen, or else the best of the rest."""
        if not self.verdict.correct:
            return self.verdict.action
        return max((p for p in self.values if p != self.verdict.book), key=self.values.__getitem__)

    @property
    def close(self) -> bool:
        return abs(self.values[self.verdict.book] - self.values[self.rival]) < CLOSE_CALL

    @property
    def cost(self) -> float:
        return cost_of(self.values, self.verdict.book, self.verdict.action)


def values_of(question: Question, shoe: Iterable[int] | None = None) -> dict[Action, float]:
    """`shoe` is as `solve` takes it: the cards before this hand and the upcard were dealt."""
    solution = solve(question.rules, shoe)
    if not question.about_insurance:
        values = solution.ev(question.cards, question.upcard, question.after_split)
        return {play: values[play] for play in question.legal}
    gain = solution.insurance(question.cards) / 2  # the insurance bet is half a bet
    # Even money is an insured blackjack: a sure 1.
    declined = 1 - gain if question.about_even_money else 0.0
    return {Action.INSURE: declined + gain, Action.DECLINE: declined}


def cost_of(values: dict[Action, float], book: Action, chosen: Action) -> float:
    return max(0.0, values[book] - values[chosen])


def explain(verdict: Verdict) -> Explanation:
    question = verdict.question
    solution = solve(question.rules)
    peeked = question.rules.peek and not question.about_insurance
    dealer = solution.dealer(question.upcard, question.cards, peeked=peeked)
    bust = solution.bust_chance(question.cards, question.upcard)
    outcomes = outcomes_of(solution, question.cards, question.upcard)
    if question.cards.is_two_card_21 and not question.after_split:  # only a blackjack ties it
        outcomes[Action.STAND] = Chances(1 - dealer["blackjack"], dealer["blackjack"], 0.0)
    legal = {play: chances for play, chances in outcomes.items() if play in question.legal}
    values = values_of(question)
    return Explanation(verdict, values, bust, dealer["bust"], dealer["blackjack"], legal)
