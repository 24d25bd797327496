import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013

from tests.support.strategies import any_rules
from trainer import Chart, Rules, book, solve
from trainer.engine.errors import ShoeError


def test_only_legal_plays_are_valued():
    strict = solve(Rules(double_after_split=False, surrender=True))
    assert strict.ev("T 6", "T")["surrender"] == -0.5
    assert list(strict.ev("8 8", "T", after_split=True)) == ["hit", "stand"]
    assert list(strict.ev("A 5", "6", after_split=True)) == ["stand"]
    assert list(strict.ev("A 2 3", "6", after_split=True)) == ["hit", "stand"]
    assert strict.ev("A K", "T") == {"stand": approx(1.5)}
    assert strict.ev("K A", "6", after_split=True)["stand"] < 1


def test_a_resplit_has_one_place_fewer():
    resplit = solve(Rules(max_hands=3)).ev("8 8", "6", after_split=True)["split"]
    assert resplit == approx(solve(Rules()).ev("8 8", "6")["split"])


def test_chances_that_can_be_counted_by_hand():
    solution = solve()
    assert solution.insurance() == approx(3 * 96 / 311 - 1)
    assert solution.insurance("T T") == approx(3 * 94 / 309 - 1)
    assert solution.bust_chance("T 6", "7") == approx((23 + 23 + 24 + 24 + 95) / 309)
    # After the peek, the hole card is one of the 284 cards that are not aces.
    assert solution.bust_chance("T T", "T") == approx(1 - 24 / 308)
    assert solution.bust_chance("A 7", "T") == 0
    assert solve(Rules(peek=False)).ev("A K", "A")["stand"] == approx(1.5 * (1 - 95 / 309))


def test_a_shoe_of_tens_only_pushes():
    assert solve(Rules(), [0] * 9 + [20]).house_edge == approx(0)


@pytest.mark.parametrize(
    ("counts", "cause"),
    [
        ([4] * 9, "ten numbers"),
        ("4444444444", "ten numbers"),
        (52, "ten numbers"),
        ([4, -1, *[4] * 8], "-1 cards of value 2"),
        ([2.5, *[4] * 9], "2.5 cards of value A"),
        ([math.nan, *[4] * 9], "nan cards"),
        ([0] * 10, "0 cards.*too short"),
        ([1, 1, 1, 1, 1, 0, 0, 0, 0, 2], "7 cards.*too short"),
    ],
)
def test_a_nonsense_shoe_is_named(counts, cause):
    with pytest.raises(ValueError, match=cause):
        solve(Rules(), counts)


def test_a_nonsense_question_is_named():
    with pytest.raises(ValueError, match="T 6 K is bust"):
        solve().ev("T 6 K", "5")
    with pytest.raises(ValueError, match="5 of the value A, but the shoe holds 4"):
        solve(Rules(decks=1)).ev("A A A A", "A")
    with pytest.raises(ValueError, match="always blackjack"):
        solve(Rules(), [1, 0, 0, 0, 0, 0, 0, 0, 0, 20]).ev("T T", "A")
    with pytest.raises(ValueError, match="Expected a Chart"):
        solve().edge_of("mine.csv")


@settings(max_examples=12)
@given(any_rules)
def test_the_book_is_near_best_play_and_beats_other_charts(rules):
    solution, chart = solve(rules), book(rules)
    edge = solution.edge_of(chart)
    assert solution.house_edge <= edge + 1e-12 < solution.house_edge + 0.0006
    assert edge <= solution.edge_of(Chart(book(), rules)) + 1e-12


@settings(max_examples=15)
@given(any_rules, st.lists(st.integers(0, 9), min_size=10, max_size=10))
def test_any_shoe_gives_sound_chances_or_a_clear_error(rules, counts):
    try:
        solution = solve(rules, counts)
    except ShoeError:
        return
    assert math.isfinite(solution.house_edge)
    for upcard, count in zip("A23456789T", counts, strict=True):
        if count:
            chances = solution.dealer(upcard, peeked=False).values()
            assert (min(chances) >= 0, sum(chances)) == (True, approx(1))
