"""Each panel in a frame of its own."""

from ipywidgets import Widget

from trainer.panels.frame import Frame
from trainer.panels.pages import open_page
from trainer.panels.visit import Visit
from trainer.store.location import Location


def _alone(title: str, db: Location, player: str | None) -> Widget:
    frame = Frame()
    frame.set_body(open_page(title, Visit(frame, db, player)))
    return frame


def table_panel(db: Location = None, player: str | None = None) -> Widget:
    """The blackjack table. Every play is saved to the player's log."""
    return _alone("Table", db, player)


def stats_panel(db: Location = None, player: str | None = None) -> Widget:
    """The player's score and heatmaps."""
    return _alone("Stats", db, player)


def help_panel(db: Location = None, player: str | None = None) -> Widget:
    """How to play, and the rules of the player's table."""
    return _alone("Help", db, player)


def drill_panel(db: Location = None, player: str | None = None) -> Widget:
    """Flash hands, under the rules of the player's table."""
    return _alone("Drill", db, player)


def daily_panel(db: Location = None, player: str | None = None) -> Widget:
    """The daily challenge."""
    return _alone("Daily", db, player)


def baccjack_panel(db: Location = None, player: str | None = None) -> Widget:
    """The Bacc·Jack table and the dealer's quiz."""
    return _alone("Bacc·Jack", db, player)


def progress_panel(db: Location = None, player: str | None = None) -> Widget:
    """Download and upload progress, and manage profiles."""
    return _alone("Progress", db, player)
