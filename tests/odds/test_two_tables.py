import random
from dataclasses import replace
from itertools import pairwise, product

import pytest

from tests.support.tables import random_table
from trainer import Rules, book, solve
from trainer.engine.chart import CELLS
from trainer.engine.presets import PRESETS
from trainer.engine.rule_changes import fields_for, sensible_values
from trainer.engine.rules import RULES
from trainer.odds.frequency import frequencies_at
from trainer.odds.two_tables import book_edge, changed_thumbs, steps_between
from trainer.practice.drill.differences import changed_topics


def test_the_form_offers_exactly_the_tables_that_rules_accepts():
    names = ("peek", "surrender", "original_bets_only", "continuous_shuffle", "penetration")
    for values in product(*(RULES[name].options for name in names)):
        fields = dict(zip(names, values, strict=True))
        bases = Rules(peek=fields["peek"], continuous_shuffle=fields["continuous_shuffle"])
        if all(value in sensible_values(bases, name) for name, value in fields.items()):
            Rules(**fields)
        else:
            with pytest.raises(ValueError, match=r"needs peek|no cut card"):
                Rules(**fields)


def test_any_choice_on_the_form_leads_to_a_table_that_makes_sense():
    rng = random.Random(1)
    for rules, name in product([random_table(rng) for _ in range(20)], RULES):
        for value in sensible_values(rules, name):
            after = replace(rules, **fields_for(rules, name, value))
            assert getattr(after, name) == value
            assert all(getattr(after, each) in sensible_values(after, each) for each in RULES)


def test_the_steps_lead_from_any_table_to_any_other_and_each_changes_its_own_rule():
    rng = random.Random(2)
    with_it = {"peek": {"original_bets_only"}, "continuous_shuffle": {"penetration"}}
    for _ in range(300):
        first, second = random_table(rng), random_table(rng)
        steps = steps_between(first, second)
        assert (steps[0].before, steps[-1].after) == (first, second)
        assert all(one.after == following.before for one, following in pairwise(steps))
        for rule, before, after in steps:
            changed = {name for name in RULES if getattr(before, name) != getattr(after, name)}
            assert set() < changed <= {rule, *with_it.get(rule, ())}


def test_late_surrender_and_the_peek_and_early_surrender_each_get_a_price():
    steps = steps_between(Rules(surrender=True), Rules(peek=False, surrender="early"))
    assert [step.rule for step in steps] == ["surrender", "peek", "surrender"]
    dearer = [book_edge(step.after) > book_edge(step.before) for step in steps]
    assert dearer == [True, True, False]


def test_original_bets_only_and_the_shuffler_cost_nothing_against_a_peek():
    other = Rules(peek=False, original_bets_only=True, continuous_shuffle=True)
    steps = steps_between(Rules(penetration=0.5), other)
    assert [step.rule for step in steps] == ["peek", "continuous_shuffle"]
    for step in steps:
        assert book_edge(step.after) == pytest.approx(solve().edge_of(book()), abs=1e-12)


@pytest.mark.parametrize("names", [("Las Vegas shoe", "Australian"), ("British", "Atlantic City")])
def test_the_changed_rules_of_thumb_and_their_drill_cover_every_changed_cell(names):
    first, second = (book(PRESETS[name]) for name in names)
    changed = {cell for cell in CELLS if first[cell] != second[cell]}
    found = {
        cell
        for old, new in changed_thumbs(first, second)
        for cell in old.cells
        if old.codes[old.cells.index(cell) % 10] != new.codes[new.cells.index(cell) % 10]
    }
    drilled = {topic.cell for topic in changed_topics(frequencies_at(PRESETS[names[1]]), first)}
    assert found == drilled == changed != set()
