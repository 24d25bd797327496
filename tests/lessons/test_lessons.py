"""The notebooks' own code, run cell by cell, against the teacher's guide and their prose."""

import re
from contextlib import closing
from pathlib import Path

import nbformat
import pytest

from tests.support.classes import homework, work
from tests.support.tables import play_rounds
from trainer import (
    Action,
    Chart,
    book,
    decisions,
    write_chart,
)
from trainer.lessons import check
from trainer.practice.baccjack.dealers_quiz import DealersQuiz
from trainer.store.location import DB_VARIABLE
from trainer.store.player_store import PlayerStore

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs/notebooks.md").read_text("utf-8")
NUMBERS = re.findall(r"^\| (\d\.\d) \| (\S+) \| `(.*)` \|$", GUIDE, re.M)
FUNCTIONS = re.findall(r"^# (\d\.\d)\n(def (\w+).*\n(?:    .*\n)+)", GUIDE, re.M)


@pytest.fixture(autouse=True)
def in_an_empty_folder(db, store, tmp_path, monkeypatch):
    monkeypatch.setenv(DB_VARIABLE, str(db))
    (tmp_path / "notebooks").mkdir()
    monkeypatch.chdir(tmp_path / "notebooks")


def source(notebook, cell_type="code"):
    [path] = (ROOT / "notebooks").glob(f"{notebook}*.ipynb")
    cells = nbformat.read(path, 4).cells
    return "\n".join(cell.source for cell in cells if cell.cell_type == cell_type)


def run(notebook, edits=()):
    """The names that it defines, after the edits that it invites."""
    code = source(notebook)
    for old, new in edits:
        assert old in code
        code = code.replace(old, new)
    exec(code, names := {})
    return names


def lesson_4_is_true(names):
    assert names["deviation"] == pytest.approx(1.15, abs=0.02)
    assert names["deviation"] / names["edge"](names["Rules"]()) == pytest.approx(250, abs=5)
    assert names["doubling"]([-1, -1, 1], start=100) == 5


def lesson_6_is_true(names):
    copied, *_, split, best = names["edges"]
    assert (copied - split) / (copied - best) > 0.9
    assert round(copied / best) == 12
    squares = names["costly_squares"](names["steps"]["Split too"])
    assert len(squares) == 59
    assert len(squares.head(8).query("kind == 'hard' and value == 12")) == 2


PROSE = {"4": lesson_4_is_true, "6": lesson_6_is_true}


@pytest.mark.parametrize("lesson", "123456")
def test_the_guides_solutions_pass_in_the_notebook(lesson, db):
    names = run(f"lesson-{lesson}")
    assert "$" not in source(f"lesson-{lesson}", "markdown")  # two would become mathematics
    numbers = [row for row in NUMBERS if row[0][0] == lesson]
    [(function_exercise, definition, name)] = [row for row in FUNCTIONS if row[0][0] == lesson]
    asked = re.findall(r'check\("(.*)", ', source(f"lesson-{lesson}"))
    assert asked == sorted([function_exercise, *(row[0] for row in numbers)])

    for exercise, answer, code in numbers:
        assert check(exercise, eval(code, names)), exercise
        assert check(exercise, float(answer.replace(",", ""))), exercise
    assert "Not answered" in check(function_exercise, names[name]).words
    exec(definition, names)
    assert check(function_exercise, names[name])

    if lesson in PROSE:
        PROSE[lesson](names)
    assert decisions(db).empty
    assert list(Path().iterdir()) == []


def test_the_exact_answers_pass_where_the_lesson_uses_an_experiment():
    assert check("5.3", 0.044)
    assert check("5.4", 0.501)


def test_lesson_6_ranks_whole_charts_and_names_the_rest(capsys):
    Path("entries").mkdir()
    write_chart(book(), "entries/Ann.csv")
    Path("entries/Bo.csv").write_text("Hand,2,3,4,5,6,7,8,9,10,A\n16,S,S,S,S,S,H,H,H,H,H")
    Path("entries/Cy.csv").write_text("no chart")
    # The lesson's own strategies are slow to chart, and are tested above.
    code = source("lesson-6")
    imports, ranking = code[: code.index("def ")], code[code.index('my_name = ""') :]
    timid = Chart({**book(), ("hard", 16, 7): "stand"})
    names = {"steps": {}, "mine": timid}
    exec(imports + ranking.replace('my_name = ""', 'my_name = "Di"'), names)
    unlike = names["scores"]["squares unlike the book"]
    assert unlike == {"(Yours, in this notebook)": 1, "Ann": 0, "Di": 1}
    said = capsys.readouterr().out
    assert "Bo.csv is left out" in said
    assert "Cy.csv is left out" in said


def test_start_here_shows_only_this_profiles_blackjack(db, store):
    with closing(PlayerStore(db, "Someone else")) as other:
        work(other, homework(3))
    play_rounds(db, 5)
    quiz = DealersQuiz(store)
    quiz.start()
    quiz.answer(Action.STAND)
    everyone, log = decisions(db), run("start-here")["log"]
    assert set(everyone.game) == {"blackjack", "baccjack"}
    assert set(zip(log.player, log.game, strict=True)) == {("Player", "blackjack")}
