"""Each panel in a shell of its own."""

from contextlib import closing

from ipywidgets import Widget

from trainer.panels import tabs
from trainer.panels.context import FOLLOWERS, PlayerContext
from trainer.store.classroom.classes import open_class
from trainer.store.database import Database
from trainer.store.location import Location
from trainer.widgets.controls import discard
from trainer.widgets.shell import Shell


class Standalone(Shell):
    """One page with no tabs around it."""

    def __init__(self, tab: tabs.Tab, db: Location, player: str | None) -> None:
        super().__init__()
        self._tab, self._context = tab, PlayerContext(self, db, player)
        if player is None:
            FOLLOWERS.add(self._context)
        self._build_again()

    def refresh(self) -> None:
        super().refresh()
        self._context.show_player()

    def rebuild(self) -> None:
        if self._tab is tabs.PROGRESS:  # it follows the profile by itself, and has something to say
            self.refresh()
        else:
            self._build_again()

    def _build_again(self) -> None:
        old, self.panel = self.panel, None
        self._context.follow_homework()
        with self.reporting():
            self.panel = self._tab.build(self._context)
        self.set_body(self.panel)
        if old:
            discard(old)
        self._context.show_player()

    def go_to(self, title: str) -> None:
        function = f"{tabs.BY_TITLE[title].name}_panel"
        self.tell(f"Ready. Open {title} in app(), or show {function}().")


def table_panel(db: Location = None, player: str | None = None) -> Widget:
    """The blackjack table. Every play is saved to the player's log."""
    return Standalone(tabs.TABLE, db, player)


def learn_panel(db: Location = None, player: str | None = None) -> Widget:
    """The path from a first hand to the whole chart, under the rules of the player's table."""
    return Standalone(tabs.LEARN, db, player)


def stats_panel(db: Location = None, player: str | None = None) -> Widget:
    """The player's score and heatmaps."""
    return Standalone(tabs.STATS, db, player)


def help_panel(db: Location = None, player: str | None = None) -> Widget:
    """How to play, and the rules of the player's table."""
    return Standalone(tabs.HELP, db, player)


def drill_panel(db: Location = None, player: str | None = None) -> Widget:
    """Flash hands, under the rules of the player's table."""
    return Standalone(tabs.DRILL, db, player)


def daily_panel(db: Location = None, player: str | None = None) -> Widget:
    """The daily challenge."""
    return Standalone(tabs.DAILY, db, player)


def baccjack_panel(db: Location = None, player: str | None = None) -> Widget:
    """The Bacc·Jack table and the dealer's quiz."""
    return Standalone(tabs.BACCJACK, db, player)


def progress_panel(db: Location = None, player: str | None = None) -> Widget:
    """Download and upload progress, and manage profiles."""
    return Standalone(tabs.PROGRESS, db, player)


def assignments_panel(db: Location = None, player: str | None = None) -> Widget:
    """Open an assignment by its code, do it, and download the hand-in file."""
    return Standalone(tabs.ASSIGNMENTS, db, player)


def charts_panel(db: Location = None, player: str | None = None) -> Widget:
    """Bring your own chart, see what it costs, and export any chart."""
    return Standalone(tabs.CHARTS, db, player)


def board_panel(db: Location = None, name: str | None = None) -> Widget:
    """The teacher's board for the class of that name, or the one opened last. It serves nobody."""
    from trainer.panels.teacher.board import Board  # brings in pandas and Plotly

    with closing(Database(db)) as database:
        return Board(db, open_class(database, name).code, link="")
