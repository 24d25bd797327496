import pytest

from trainer import Chart, Rules, book, explain, rules_of_thumb, solve
from trainer.errors import TrainerError
from trainer.odds.comparison import copy_the_dealer


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("T", "T"), "at least two cards"),
        (("T T 5", "T"), "bust at 25"),
        (("T X", "T"), "'X' is not a card"),
        (("T 5", "T 5"), "'T 5' is not a card"),
        (("T 5", None), "None is not a card"),
        ((None, "T"), "not a list of cards"),
        (("T 5", "T", "Las Vegas"), "Expected table rules"),
        (("A A A A", "A", Rules(decks=1)), "the shoe holds 4"),
    ],
)
def test_explain_names_what_is_wrong(arguments, cause):
    with pytest.raises(TrainerError, match=cause):
        explain(*arguments)


@pytest.mark.parametrize("rules", [None, {"decks": 2}, "6D"])
def test_rules_of_thumb_need_rules(rules):
    with pytest.raises(TrainerError, match="Expected table rules"):
        rules_of_thumb(rules)


def test_an_explanation_draws_itself_with_its_rule_and_row():
    page = explain([10, "5"], 10)._repr_html_()
    assert "Hard 15 against 10: hit" in page
    assert "Stand on hard 13 to 16 against 2 to 6; otherwise hit." in page
    assert page.count('data-cell="hard-15-') == 10


def test_the_rules_cover_the_chart_once():
    thumbs = rules_of_thumb()
    assert sorted(cell for thumb in thumbs for cell in thumb.cells) == sorted(book())
    assert [thumb.text for thumb in thumbs if not thumb.cells] == ["Never take insurance."]


def test_the_rule_that_saves_a_beginner_most_comes_first():
    solution, right, copying = solve(Rules()), book(), copy_the_dealer(Rules())

    def never_risking(cell):
        total = 2 * cell.value if cell.kind == "pair" else cell.value
        return "S" if total >= (18 if cell.kind == "soft" else 12) else "H"

    def loss(cells):
        charts = [
            Chart({**right, **{cell: play(cell) for cell in cells}})
            for play in (copying.get, never_risking)
        ]
        return round(sum(map(solution.edge_of, charts)), 12)

    losses = [loss(thumb.cells) for thumb in rules_of_thumb() if thumb.cells]
    assert losses == sorted(losses, reverse=True)
    assert losses[0] > 2 * losses[-1]
