"""Every page of the dashboard, declared once."""

from enum import Enum, auto
from importlib import import_module
from typing import NamedTuple

from trainer.panels.context import PlayerContext
from trainer.widgets.panel import Panel


class Shown(Enum):
    """When a page has a tab."""

    ALWAYS = auto()
    ONCE_WANTED = auto()
    NEVER = auto()  # it covers the tabs while it is open


class Tab(NamedTuple):
    """A page. `name` is its module in this package, which has a function `build(context)`."""

    title: str
    name: str
    shown: Shown = Shown.ALWAYS

    @property
    def module(self) -> str:
        return f"{__package__}.{self.name}"

    def build(self, context: PlayerContext) -> Panel:
        # Imported only now, so that the first screen loads no pandas or NumPy.
        panel: Panel = import_module(self.module).build(context)
        return panel


BY_TITLE: dict[str, Tab] = {}


def _declare(title: str, name: str, shown: Shown = Shown.ALWAYS) -> Tab:
    tab = BY_TITLE[title] = Tab(title, name, shown)
    return tab


# In the order of the tab bar.
TABLE = _declare("Table", "table")
LEARN = _declare("Learn", "learn")
DRILL = _declare("Drill", "drill")
STATS = _declare("Stats", "stats")
DAILY = _declare("Daily", "daily")
BACCJACK = _declare("Bacc·Jack", "baccjack")
HELP = _declare("Help", "help")
ASSIGNMENTS = _declare("Assignments", "assignments", Shown.ONCE_WANTED)
CHARTS = _declare("Charts", "charts", Shown.ONCE_WANTED)
POLL = _declare("Poll", "poll", Shown.NEVER)
PROGRESS = _declare("Progress", "progress", Shown.NEVER)
