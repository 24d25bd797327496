"""The manual's commands and links. Doctests, the Hub's test and the install tests run the rest."""

import re
import shlex
from pathlib import Path

import pytest

from tests.support.servers import COMMAND, serving
from tests.support.tables import play_rounds
from trainer import decisions
from trainer.cli import main
from trainer.store.location import DB_VARIABLE

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}


def commands(page):
    lines = re.findall(r"^ *blackjack-trainer (.*)", PAGES[ROOT / "docs" / page], re.M)
    return [shlex.split(line, comments=True) for line in lines]


@pytest.fixture(autouse=True)
def _at_home(db, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(DB_VARIABLE, str(db))


def test_progress_goes_out_and_in(db, tmp_path):
    play_rounds(db, 5)
    export, import_ = commands("progress.md")
    assert (main(export), main([*import_, "--db", "new.db"])) == (0, 0)
    assert decisions(tmp_path / "new.db")["id"].tolist() == decisions(db)["id"].tolist()


def test_a_class_is_served_and_moved(postgres, capsys):
    [serve], [move] = commands("teaching.md"), commands("jupyterhub.md")
    serve[serve.index("0.0.0.0")] = "127.0.0.1"  # tests stay on this computer
    with serving([*COMMAND, *serve, "--ready", 0]) as server:
        assert len(server.links()) == 2
    assert main([*move[:-1], postgres.new_database()]) == 0
    assert "Period 3 is now in postgresql://" in capsys.readouterr().out


def test_ci_runs_the_readmes_test_command():
    [line] = re.findall(r"^python3 .*pytest$", PAGES[ROOT / "README.md"], re.M)
    assert line in (ROOT / ".ci/run").read_text("utf-8").splitlines()


def anchor_of(heading):
    """As GitHub makes it: punctuation is dropped, and spaces become hyphens."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / name).resolve() if name else page
        headings = re.findall(r"^#+ (.*)", PAGES.get(target, ""), re.M)
        assert target.exists()
        assert anchor in ["", *map(anchor_of, headings)]


def test_every_page_is_in_the_readme_and_every_picture_is_used_and_small():
    for page in ROOT.glob("docs/*.md"):
        assert f"(docs/{page.name})" in PAGES[ROOT / "README.md"]
    for picture in ROOT.glob("docs/*.png"):
        assert any(f"{picture.name})" in page for page in PAGES.values()), picture.name
        assert picture.stat().st_size < 200_000, picture.name
