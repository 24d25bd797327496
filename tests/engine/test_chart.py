import pytest

from tests.support.reference import card, rows
from trainer import Action, Chart, Rules, book
from trainer.engine.chart import Cell

HOME_CELLS = [row for row in rows("charts") if row["rules"] == "home"]


def cards_for(kind, value):
    if kind == "pair":
        return f"{card(value)} {card(value)}"
    if kind == "soft":
        return f"A {value - 11}"
    return f"2 {value - 2}" if value < 12 else f"10 {value - 10}"


def test_all_340_home_cells_give_the_reference_play():
    plays = {"H": "hit", "S": "stand", "Dh": "double", "Ds": "double", "P": "split"}
    chart = book(Rules())
    assert len(HOME_CELLS) == len(chart) == 340
    for row in HOME_CELLS:
        cell = Cell(row["kind"], int(row["value"]), int(row["upcard"]))
        legal = None if cell.kind == "pair" else ["hit", "stand", "double"]
        question = (cards_for(cell.kind, cell.value), card(cell.upcard), legal)
        assert chart.cell(*question) == cell
        assert (chart[cell], chart.action(*question)) == (row["code"], plays[row["code"]])


@pytest.mark.parametrize(
    ("cards", "upcard", "legal", "action"),
    [
        ("A 2 5", "4", None, "stand"),
        ("2 3 6", "6", None, "hit"),
        ("8 8", "6", ["hit", "stand"], "stand"),
        ("2 2", "6", ["hit", "stand", "double"], "hit"),
        ("A A", "6", ["hit", "stand"], "hit"),
        ("K Q", 10, None, "stand"),
        ("A K", "5", None, "stand"),
        ("A K", "A", ["insure", "decline"], "decline"),
    ],
)
def test_the_book_falls_back_to_a_legal_play(cards, upcard, legal, action):
    assert book().action(cards, upcard, legal) is Action(action)


@pytest.mark.parametrize(
    ("code", "legal", "action"),
    [
        ("Rp", "hit stand split", "split"),
        ("Rs", "hit stand split", "stand"),
        ("H", "stand split", "split"),
    ],
)
def test_other_codes_fall_back_too(code, legal, action):
    chart = Chart({**book(), Cell("pair", 1, 1): code})
    assert chart.action("A A", "A", legal) == action


@pytest.mark.parametrize(
    ("cards", "legal", "cause"),
    [("T T 5", None, "bust at 25"), ("T", None, "two cards"), ("T 6", [], "no play")],
)
def test_bad_questions(cards, legal, cause):
    with pytest.raises(ValueError, match=cause):
        book().action(cards, "5", legal)


def test_a_chart_needs_every_cell():
    with pytest.raises(ValueError, match="hard 5 against 2 holds None"):
        Chart({})


def test_a_chart_shows_as_a_grid():
    assert book()._repr_html_().count("<td") == 340
    assert "A,7   S  Ds Ds Ds Ds S  S  H  H  H" in repr(book())


def test_a_chart_takes_action_names_and_letters_for_cards():
    plays = {
        ("hard", 16, "A"): "stand",
        ("pair", "A", "K"): Action.HIT,
        ("soft", 18, 7): "double",
        ("soft", 17, 7): Action.DOUBLE,
        ("hard", 17, 1): "surrender",
        ("hard", 9, 2): "double, else stand",
    }
    chart = Chart({**book(), **plays})
    assert [chart[cell] for cell in plays] == ["S", "H", "Ds", "Dh", "Rs", "Ds"]
    assert chart["hard", 16, 1] == chart.get(("hard", 16, "A")) == "S"
    assert ("pair", "A", "A") in chart
    assert ("pair", "X", "A") not in chart
    assert len(chart.diff(book())) == len(plays)


def test_a_chart_says_what_to_do_with_a_function_or_a_mistyped_cell():
    with pytest.raises(ValueError, match=r"Try Chart\.from_function"):
        Chart(lambda hand, upcard, legal: "hit")
    with pytest.raises(ValueError, match=r"no cell \('Hard', 16, 10\)"):
        Chart({**book(), ("Hard", 16, 10): "S"})


def test_a_chart_as_a_frame_is_its_grid():
    frame = book().to_frame()
    assert frame.shape == (34, 10)
    assert list(frame.loc["12"]) == ["H", "H", "S", "S", "S", "H", "H", "H", "H", "H"]
    assert list(book().diff(book()).columns) == ["kind", "hand", "upcard", "this", "other"]
    assert book().diff(book()).empty
