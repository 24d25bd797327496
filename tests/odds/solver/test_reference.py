"""The solver against figures from other analysers."""

import pytest
from pytest import approx  # noqa: PT013

from tests.support.reference import RULES, card, rows
from trainer import Rules, book, solve
from trainer.odds.solver.solution import solved_chart


def check_values(solution, row, cards):
    values = solution.ev(cards, card(row["upcard"]))
    expected = {key[3:]: float(text) for key, text in row.items() if key[:3] == "ev_" and text}
    assert set(values) - {"surrender"} == set(expected), row
    for play, value in expected.items():
        assert values[play] == approx(value, abs=1e-6 if play == "split" else 1e-9), (row, play)


def test_two_card_hands():
    for row in rows("ev"):
        check_values(solve(RULES[row["rules"]]), row, [card(row["card1"]), card(row["card2"])])


def test_longer_hands():
    for row in rows("ev_many_cards"):
        check_values(solve(), row, map(card, row["cards"].split()))


def test_a_part_dealt_shoe():
    cases = rows("ev_part_shoe")
    [counts] = {row["counts"] for row in cases}
    solution = solve(Rules(), counts=map(int, counts.split()))
    for row in cases:
        check_values(solution, row, [card(row["card1"]), card(row["card2"])])


def test_the_dealers_totals():
    for row in rows("dealer"):
        solution = solve(Rules(decks=int(row["decks"]), hit_soft_17=int(row["hit_soft17"])))
        chances = solution.dealer(card(row["upcard"]), peeked=row["given_no_blackjack"] == "1")
        expected = [float(text) for key, text in row.items() if key.startswith("p")]
        assert list(chances.values()) == approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    "row",
    [row for row in rows("house_edge") if row["shoe"] == "fresh"],
    ids=lambda row: f"{row['rules']}-{row['play']}",
)
def test_the_house_edge(row):
    rules = RULES[row["rules"]]
    edge = solve(rules).house_edge if row["play"] == "best" else solve(rules).edge_of(book(rules))
    assert edge == approx(float(row["house_edge"]), abs=float(row["tolerance"]))


@pytest.mark.parametrize("name", sorted({row["rules"] for row in rows("charts")}))
def test_every_chart_cell_is_derived(name):
    expected = {
        (row["kind"], int(row["value"]), int(row["upcard"])): row["code"]
        for row in rows("charts")
        if row["rules"] == name
    }
    assert dict(solved_chart(RULES[name])) == expected == dict(book(RULES[name]))
