"""The book: total-dependent basic strategy for a table."""

from functools import lru_cache

from trainer.engine.chart import Chart, from_codes
from trainer.engine.rules import HOME, Rules, checked_rules
from trainer.odds.home_chart import HOME_CHART

# Change this when a change to the solver changes any book, so that saved copies are derived again.
EDITION = "1"


def book(rules: Rules = HOME) -> Chart:
    """The basic-strategy `Chart` for `rules`, derived by the solver.

    >>> print(book(Rules(decks=2)).action("5 4", "2"))
    double
    """
    return HOME_CHART if checked_rules(rules) == HOME else _solved(rules)


@lru_cache(maxsize=64)
def _solved(rules: Rules) -> Chart:
    from trainer.odds.solver.solution import solved_chart  # NumPy stays off the first screen

    return solved_chart(rules)


def save_book(chart: Chart) -> str:
    """A book as text to store, which spares solving it again. The home book needs none."""
    return "" if chart is HOME_CHART else " ".join([EDITION, *chart.values()])


@lru_cache(maxsize=8)
def restore_book(rules: Rules, saved: str) -> Chart:
    """The book for `rules`, from what `save_book` gave if that is still good."""
    edition, *codes = saved.split(" ")
    if edition != EDITION:
        return book(rules)
    return from_codes(codes, rules)
