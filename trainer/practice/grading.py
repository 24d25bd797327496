"""Right and wrong, by the book."""

from dataclasses import dataclass

from trainer.engine.actions import Action, legal_plays
from trainer.engine.baccjack.chart import BACCJACK_CHART
from trainer.engine.cards import Card, Hand
from trainer.engine.chart import CODES, Cell, Chart, Topic, cell_of, play_in, topic_of
from trainer.engine.round import Round
from trainer.engine.rules import Rules
from trainer.odds.book import book
from trainer.odds.thumbs import Thumb, thumb_for
from trainer.practice.facts import BACCJACK, Question

CLOSE_CALL = 0.02  # bets
# Leaves only what grading looks at, so that a long log has few distinct questions.
NO_SUITS = str.maketrans("JQK", "TTT", "SHDC")


@dataclass(frozen=True)
class Verdict:
    """A play beside the book's."""

    question: Question
    action: Action
    book: Action
    barred: Action | None  # the cell's first choice, when it was not legal
    broken: Thumb | None = None  # after a miss, the rule of thumb that covers the hand

    @property
    def correct(self) -> bool:
        return self.action == self.book


def question_in(round_: Round | None) -> Question | None:
    """The decision that a round is waiting for, if any."""
    if round_ is None or round_.active is None:
        return None
    cards = round_.hands[round_.active].cards
    return Question(round_.rules, cards, round_.upcard, round_.legal_actions, round_.is_split)


def chart_for(rules: Rules, game: str) -> Chart:
    """The chart that says what is right."""
    return BACCJACK_CHART if game == BACCJACK else book(rules)


def cell_for(question: Question) -> Cell:
    return cell_of(question.cards, question.upcard.value, question.legal)


def topic_for(question: Question) -> Topic:
    return topic_of(chart_for(question.rules, question.game), cell_for(question), question.legal)


def book_play(question: Question, chart: Chart | None = None) -> Action:
    """`chart` is the book for the question's rules, for callers that have it without solving."""
    chart = chart or chart_for(question.rules, question.game)
    return play_in(chart, cell_for(question), question.legal)


def grade(question: Question, action: Action, chart: Chart | None = None) -> Verdict:
    chart = chart or chart_for(question.rules, question.game)
    cell, barred = topic_of(chart, cell_for(question), question.legal)
    first_choice = CODES[chart[cell]][0] if barred else None
    play = book_play(question, chart)
    broken = None if action == play else thumb_for(chart, cell)
    return Verdict(question, action, play, first_choice, broken)


def gives_away(verdict: Verdict, waiting: Question, chart: Chart) -> bool:
    """Whether the rule that a verdict quotes also answers the decision now waiting."""
    return verdict.broken is not None and verdict.broken == thumb_for(chart, cell_for(waiting))


def by_the_book(question: Question) -> Verdict:
    """The verdict on the book's own play, for explaining a hand that nobody played."""
    return grade(question, book_play(question))


def fresh_question(rules: Rules, cards: Hand, upcard: Card) -> Question:
    """An unsplit hand. With 21, all that it can do is stand."""
    legal = legal_plays(rules, cards, upcard.value) or (Action.STAND,)
    return Question(rules, cards, upcard, legal, False)
