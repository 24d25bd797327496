"""Simulated beginners. Each has habits, and drops one with some chance when it is corrected."""

from trainer.engine.cards import ACE
from trainer.engine.chart import CELLS, Cell, Chart, play_in
from trainer.odds.thumbs import thumb_for
from trainer.practice.grading import cell_for

LEARNS = 0.4  # the chance that a correction sticks


def total_of(cell):
    """The total, and whether it is soft."""
    if cell.kind != "pair":
        return cell.value, cell.kind == "soft"
    return (12, True) if cell.value == ACE else (2 * cell.value, False)


def never_busts(cell, book):
    total, soft = total_of(cell)
    return "S" if total >= (18 if soft else 12) else "H"


def copies_the_dealer(cell, book):
    return "S" if total_of(cell)[0] >= 17 else "H"


def casual(cell, book):
    total, soft = total_of(cell)
    if cell.kind == "pair" and cell.value in (ACE, 8):
        return "P"
    if soft:
        return "S" if total >= 17 else "H"
    if total in (10, 11) and 2 <= cell.upcard <= 9:
        return "Dh"
    return "S" if total >= (12 if 2 <= cell.upcard <= 6 else 16) else "H"


def bold(cell, book):
    """Splits every pair, doubles 8 to 11 and soft 13 to 18, and stands on 15."""
    total, soft = total_of(cell)
    if cell.kind == "pair":
        return "P"
    if soft:
        return "Dh" if total <= 18 else "S"
    if 8 <= total <= 11:
        return "Dh"
    return "S" if total >= 15 else "H"


def knows_hard_totals(cell, book):
    """Plays every hand as the book plays the hard hand of that total."""
    return book.get(Cell("hard", total_of(cell)[0], cell.upcard), "H")


def fears_a_ten_underneath(cell, book):
    """Plays the book against 2 to 6, and otherwise hits until he has the upcard plus ten, or 18."""
    if 2 <= cell.upcard <= 6:
        return book[cell]
    return "S" if total_of(cell)[0] >= (17 if cell.upcard == 7 else 18) else "H"


class Novice:
    """Plays by `habit(cell, book)` until he learns a cell or, with `whole_rules`, its rule."""

    def __init__(self, habit, book, rng, whole_rules=False):
        self.book, self.rng, self.whole_rules = book, rng, whole_rules
        self.codes = dict(Chart({cell: habit(cell, book) for cell in CELLS}))

    def play(self, question):
        return play_in(self.codes, cell_for(question), question.legal)

    def correct(self, cell):
        if self.rng.random() < LEARNS:
            cells = thumb_for(self.book, cell).cells if self.whole_rules else [cell]
            self.codes.update({cell: self.book[cell] for cell in cells})
