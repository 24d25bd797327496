"""Each panel in a frame of its own."""

from contextlib import closing

from ipywidgets import Widget

from trainer.panels.context import PlayerContext
from trainer.panels.tabs import ASSIGNMENTS, CHARTS, PROGRESS, build_page
from trainer.store.classroom.classes import open_class
from trainer.store.database import Database
from trainer.store.location import Location
from trainer.widgets.shell import Shell


def _standalone(title: str, db: Location, player: str | None) -> Widget:
    shell = Shell()
    context = PlayerContext(shell, db, player)
    with shell.reporting():
        shell.panel = build_page(title, context)
        shell.set_body(shell.panel)
    return shell


def table_panel(db: Location = None, player: str | None = None) -> Widget:
    """The blackjack table. Every play is saved to the player's log."""
    return _standalone("Table", db, player)


def stats_panel(db: Location = None, player: str | None = None) -> Widget:
    """The player's score and heatmaps."""
    return _standalone("Stats", db, player)


def help_panel(db: Location = None, player: str | None = None) -> Widget:
    """How to play, and the rules of the player's table."""
    return _standalone("Help", db, player)


def drill_panel(db: Location = None, player: str | None = None) -> Widget:
    """Flash hands, under the rules of the player's table."""
    return _standalone("Drill", db, player)


def daily_panel(db: Location = None, player: str | None = None) -> Widget:
    """The daily challenge."""
    return _standalone("Daily", db, player)


def baccjack_panel(db: Location = None, player: str | None = None) -> Widget:
    """The Bacc·Jack table and the dealer's quiz."""
    return _standalone("Bacc·Jack", db, player)


def progress_panel(db: Location = None, player: str | None = None) -> Widget:
    """Download and upload progress, and manage profiles."""
    return _standalone(PROGRESS, db, player)


def assignments_panel(db: Location = None, player: str | None = None) -> Widget:
    """Open an assignment by its code, do it, and download the hand-in file."""
    return _standalone(ASSIGNMENTS, db, player)


def charts_panel(db: Location = None, player: str | None = None) -> Widget:
    """Bring your own chart, see what it costs, and export any chart."""
    return _standalone(CHARTS, db, player)


def board_panel(db: Location = None, name: str | None = None) -> Widget:
    """The teacher's board for the class of that name, or the one opened last. It serves nobody."""
    from trainer.panels.teacher.board import Board  # brings in pandas and Plotly

    with closing(Database(db)) as database:
        return Board(db, open_class(database, name).code, link="")
