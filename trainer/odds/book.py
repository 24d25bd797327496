"""The book: total-dependent basic strategy for a table."""

from trainer.engine.chart import Chart
from trainer.engine.errors import RulesError
from trainer.engine.rules import HOME, Rules, checked_rules, rules_label
from trainer.odds.home_chart import HOME_CHART


def book(rules: Rules = HOME) -> Chart:
    """The basic-strategy chart for `rules`."""
    if checked_rules(rules) != HOME:
        raise RulesError(f"There is a book for the home table only, not {rules_label(rules)}.")
    return HOME_CHART
