"""Right and wrong, by the book."""

from dataclasses import dataclass

from trainer.engine.actions import Action
from trainer.engine.chart import Cell, cell_of, play_in
from trainer.engine.round import Round
from trainer.odds.book import book
from trainer.practice.facts import Question


@dataclass(frozen=True)
class Verdict:
    question: Question
    action: Action
    book: Action

    @property
    def correct(self) -> bool:
        return self.action == self.book


def question_in(round_: Round | None) -> Question | None:
    """The decision that a round is waiting for, if any."""
    if round_ is None or round_.active is None:
        return None
    cards = round_.hands[round_.active].cards
    return Question(round_.rules, cards, round_.upcard, round_.legal_actions, round_.is_split)


def cell_for(question: Question) -> Cell:
    return cell_of(question.cards, question.upcard.value, question.legal)


def book_play(question: Question) -> Action:
    return play_in(book(question.rules), cell_for(question), question.legal)


def grade(question: Question, action: Action) -> Verdict:
    return Verdict(question, action, book_play(question))
