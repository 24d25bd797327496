"""A page keeps its player until it is told otherwise, and says who that is."""

from urllib.parse import urlencode

import pytest

from tests.support.tables import stack
from tests.support.widgets import menu, open_tab, press, text
from trainer import app, decisions
from trainer.panels import progress_panel, table_panel


@pytest.fixture
def reload(db, monkeypatch):
    def reloaded(page):
        with monkeypatch.context() as patch:
            patch.setenv("QUERY_STRING", urlencode(page.bridge.address))
            return app(db)

    return reloaded


def add_profile(shell, name):
    menu(shell, "Name").value = name
    press(shell, "add")


def test_a_reload_keeps_the_player_and_the_tab(db, reload):
    mine, other = app(db), app(db)
    assert "Playing as" not in text(mine)
    open_tab(mine, "Daily")
    press(other, "profile")
    add_profile(other, "<Bob>")
    assert "Playing as <b><bdi>&lt;Bob&gt;" in text(other)
    again = reload(mine)
    assert (again.title, again.profile.description) == ("Daily", "Profile: Player")
    assert app(db).profile.description == "Profile: <Bob>"


def test_a_deleted_profile_is_called_that(db, reload):
    mine, other = app(db), app(db)
    press(other, "profile", "delete", "really")
    press(mine, "profile")
    assert menu(mine, "Playing as").label == "Deleted profile"
    assert "no longer here. Now playing as Player" in text(reload(mine))


def test_a_notebooks_panels_follow_the_profile_unless_given_a_player(db):
    following, fixed = table_panel(db), table_panel(db, "Ann")
    stack(db, "T 7 T T", player="Bob")
    profiles = progress_panel(db)
    menu(profiles, "Playing as").label = "Bob"
    assert "Now playing as Bob" in text(profiles)
    press(following, "chip5", "deal", "stand")
    assert decisions(db)["player"].tolist() == ["Bob"]
    assert "<bdi>Bob</bdi>" in text(following)
    assert "<bdi>Ann</bdi>" in text(fixed)
