"""Right and wrong, by the book."""

from dataclasses import dataclass

from trainer.engine.actions import Action
from trainer.engine.chart import CODES, Cell, Chart, cell_of, play_in
from trainer.engine.round import Round
from trainer.odds.book import book
from trainer.practice.facts import Question


@dataclass(frozen=True)
class Verdict:
    question: Question
    action: Action
    book: Action
    barred: Action | None  # the cell's first choice, when it was not legal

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


def book_play(question: Question, chart: Chart | None = None) -> Action:
    """`chart` is the book for the question's rules, for callers that have it without solving."""
    return play_in(chart or book(question.rules), cell_for(question), question.legal)


def grade(question: Question, action: Action, chart: Chart | None = None) -> Verdict:
    chart = chart or book(question.rules)
    code = chart.get(cell_for(question))
    barred = CODES[code][0] if code and CODES[code][0] not in question.legal else None
    return Verdict(question, action, book_play(question, chart), barred)
