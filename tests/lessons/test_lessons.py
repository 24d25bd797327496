import re
from pathlib import Path

import nbformat
import pytest

from trainer import decisions
from trainer.lessons import check
from trainer.lessons.exercises import EXERCISES
from trainer.store.location import DB_VARIABLE

ROOT = Path(__file__).parents[2]
GUIDE = re.findall(
    r"^\| (\d\.\d) \| (\S+) \| `(.*)` \|$", (ROOT / "docs/notebooks.md").read_text("utf-8"), re.M
)
# The slips that each exercise invites.
WRONG = {
    "1.1": [24, 34],
    "1.2": [4 / 52, 3 / 52, 4 / 51],
    "1.3": [4 / 52 * 16 / 51, 2 * 4 / 52 * 16 / 52],
    "1.4": [0.6, 8 / 13],
    "2.1": [5],
    "2.2": [2],
    "2.3": [0.738, 0.262],
    "2.4": [0.439, -0.0164],
    "3.1": [0.167, 0.667],
    "3.2": [0.423, 0.155],
    "3.3": [12, 17],
    "3.4": [0.5, 4 / 13],
    "4.1": [115, -4.6],
    "4.2": [2],
    "4.3": [9],
    "4.4": [0.0182, 0.3],
    "5.1": [-0.0957, 0.0022],
    "5.2": [21.06, 17],
    "5.3": [-0.0033, 0.477],
    "5.4": [0.25, 0.275],
}


@pytest.mark.parametrize("lesson", "12345")
def test_the_guides_solutions_pass_in_the_notebook(lesson, db, store, monkeypatch):
    monkeypatch.setenv(DB_VARIABLE, str(db))
    [path] = (ROOT / "notebooks").glob(f"lesson-{lesson}-*.ipynb")
    cells = [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    exec("\n".join(cells), names := {})
    prose = [c.source for c in nbformat.read(path, 4).cells if c.cell_type == "markdown"]
    assert "$" not in "".join(prose)  # two of them would become mathematics
    solutions = [row for row in GUIDE if row[0][0] == lesson]
    assert re.findall(r'check\("(.*)", \.\.\.\)', "\n".join(cells)) == [row[0] for row in solutions]
    for exercise, answer, code in solutions:
        assert check(exercise, eval(code, names)), exercise
        assert check(exercise, float(answer)), exercise
    assert decisions(db).empty


@pytest.mark.parametrize("exercise", EXERCISES)
def test_wrong_answers_fail_with_a_hint(exercise):
    for answer in (*WRONG[exercise], 0, float("nan"), "four"):
        mark = check(exercise, answer)
        assert not mark, answer
        assert EXERCISES[exercise].hint in mark.words


def test_blanks_percentages_and_unknown_exercises():
    assert "Not answered" in check("1.2", ...).words
    assert "share of 1" in check("1.2", 5.88).words
    with pytest.raises(ValueError, match="no exercise '9"):
        check("9.9", 1)
