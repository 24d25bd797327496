import gzip
import io
from contextlib import closing

import pytest

from tests.support.widgets import menu, open_tab, press, text
from trainer import Rules, app
from trainer.engine.presets import PRESETS
from trainer.files.progress import ProgressFileError
from trainer.practice.table.session import TableSession
from trainer.services import own_tables
from trainer.services.own_tables import OwnTableError, OwnTablesSession
from trainer.services.progress import export_progress, import_progress
from trainer.store.player_store import PlayerStore

ONE_DECK, TWO_DECKS = Rules(decks=1), Rules(decks=2)


def kept(store):
    return OwnTablesSession(store).state.tables


def exported(store):
    file = io.BytesIO()
    export_progress(store, file)
    return file


def test_a_table_is_saved_chosen_replaced_renamed_and_removed(db, store):
    dashboard = app(db)
    press(dashboard, "rules", "save-table")
    assert "Type a name for this table" in text(dashboard.panel)
    kind, name = menu(dashboard, "Kind of table"), menu(dashboard, "Name this table")
    menu(dashboard, "Decks").value = 1
    name.value = " <b>Club "
    press(dashboard, "save-table")
    assert (kept(store), kind.value) == ({"<b>Club": ONE_DECK}, "Yours: <b>Club")
    assert "“&lt;b&gt;Club” is saved" in text(dashboard)

    kind.value = "Home table"
    assert name.value == ""
    kind.value = "Yours: <b>Club"
    assert TableSession(store).state.rules == ONE_DECK
    menu(dashboard, "Decks").value = 2
    press(dashboard, "save-table")
    assert kept(store) == {"<b>Club": ONE_DECK}
    press(dashboard, "really")
    assert kept(store) == {"<b>Club": TWO_DECKS}

    name.value = "British"
    press(dashboard, "rename-table")
    assert (kept(store), kind.value) == ({"British": TWO_DECKS}, "Yours: British")
    kind.value = "British"
    assert TableSession(store).state.rules == PRESETS["British"]
    kind.value = "Yours: British"
    press(dashboard, "remove-table", "really")
    assert (kept(store), kind.value) == ({}, "Your own")
    assert TableSession(store).state.rules == TWO_DECKS


def test_no_table_is_lost_to_a_name_that_looks_the_same(store):
    session, stale = OwnTablesSession(store), OwnTablesSession(store)
    session.keep("Club", ONE_DECK)
    session.keep("Ship", TWO_DECKS)
    with pytest.raises(OwnTableError, match="already have a table called “Club”"):
        stale.keep("CLUB", TWO_DECKS)
    with pytest.raises(OwnTableError, match="already have a table called “Club”"):
        session.rename("Ship", "club")
    assert kept(store) == {"Club": ONE_DECK, "Ship": TWO_DECKS}


def test_tables_travel_in_a_progress_file_and_join_those_here(store, tmp_path, monkeypatch):
    assert b"own_tables" not in gzip.decompress(exported(store).getvalue())
    for name, rules in (("Club", ONE_DECK), ("Ship", PRESETS["Australian"]), ("Inn", TWO_DECKS)):
        OwnTablesSession(store).keep(name, rules)
    with closing(PlayerStore(tmp_path / "other.db")) as other:
        OwnTablesSession(other).keep("club", TWO_DECKS)
        monkeypatch.setattr(own_tables, "MOST_TABLES", 3)
        for _ in range(2):
            assert "1 of the file's were left out" in import_progress(other, exported(store))
            expected = {"club": TWO_DECKS, "Club (2)": ONE_DECK, "Ship": PRESETS["Australian"]}
            assert kept(other) == expected
        with pytest.raises(OwnTableError, match="Remove one first"):
            OwnTablesSession(other).keep("Inn", TWO_DECKS)


@pytest.mark.parametrize(
    ("old", "new"), [(b'"Club"', b'""'), (b'\\"decks\\":1', b'\\"decks\\":1e400')]
)
def test_a_file_with_an_impossible_table_changes_nothing(store, old, new):
    OwnTablesSession(store).keep("Club", ONE_DECK)
    damaged = gzip.decompress(exported(store).getvalue()).replace(old, new)
    with pytest.raises(ProgressFileError, match="damaged"):
        import_progress(store, io.BytesIO(damaged))
    assert kept(store) == {"Club": ONE_DECK}


@pytest.mark.parametrize("tab", ["Learn", "Drill"])
def test_other_tabs_call_a_table_by_its_name(db, store, tab):
    OwnTablesSession(store).keep("<Club>", Rules())
    dashboard = app(db)
    open_tab(dashboard, tab)
    assert "&lt;Club&gt;" in text(dashboard.panel)
