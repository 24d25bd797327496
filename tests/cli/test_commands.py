import socket
from importlib.metadata import version

import pytest

from trainer import __version__
from trainer.cli import main
from trainer.serve.lab import copy_notebooks
from trainer.serve.launch import choose_port


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def refusal(capsys, *argv):
    assert main([*map(str, argv), "--no-browser"]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    return err


@pytest.mark.parametrize("command", [[], ["lab"]])
def test_a_busy_port_gets_one_line(capsys, busy_port, command):
    assert f"{busy_port} is already in use" in refusal(capsys, "--port", busy_port, *command)


def test_the_version_is_the_installed_one(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"blackjack-trainer {__version__}\n"
    assert __version__ == version("blackjack-trainer")


def test_an_impossible_port_gets_one_line(capsys):
    assert "no port 70000" in refusal(capsys, "--port", 70000)


def test_the_usual_port_gives_way_when_busy(busy_port):
    assert choose_port(None, busy_port) not in (0, busy_port)


@pytest.mark.parametrize(
    ("db", "cause"),
    [
        ("{tmp}", "is a folder"),
        ("{tmp}/notes.txt", "is damaged"),
        ("{tmp}/notes.txt/progress.db", "cannot be created"),
        ("mysql://ann:secret@127.0.0.1/db", "not a mysql:// URL"),
        ("", "must be a file"),
    ],
)
def test_a_bad_db_gets_one_line(capsys, tmp_path, db, cause):
    (tmp_path / "notes.txt").write_text("Remember the milk.\n" * 20)
    line = refusal(capsys, "--db", db.format(tmp=tmp_path))
    assert cause in line
    assert "secret" not in line


def test_lab_refuses_a_file_as_its_folder(capsys, tmp_path):
    (tmp_path / "file").touch()
    assert "it is a file" in refusal(capsys, "lab", tmp_path / "file")


def test_lab_overwrites_nothing(tmp_path):
    (tmp_path / "start-here.ipynb").write_text("my work")
    copy_notebooks(tmp_path)
    assert (tmp_path / "start-here.ipynb").read_text() == "my work"
    assert (tmp_path / "dashboard.ipynb").is_file()


@pytest.mark.parametrize("command", ["import", "export", "lab"])
def test_a_url_in_place_of_a_path_is_refused_unquoted(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "postgresql://ann:secret@127.0.0.1/class"])
    said = capsys.readouterr().err
    assert "a store's goes after --db" in said
    assert "secret" not in said
