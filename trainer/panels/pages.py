"""The panels by title. The heavy ones are imported when opened, to keep the first screen light."""

from collections.abc import Callable

from trainer.panels.frame import Panel
from trainer.panels.help import HelpPanel
from trainer.panels.table import TablePanel
from trainer.panels.visit import Visit
from trainer.practice.sitting import Sitting


def _drill(visit: Visit) -> Panel:
    from trainer.panels.drill import DrillPanel
    from trainer.practice.drill import Drill

    return DrillPanel(visit.frame, Drill(visit.store, zone=visit.frame.zone))


def _stats(visit: Visit) -> Panel:
    from trainer.panels.stats import StatsPanel

    return StatsPanel(visit)


def _daily(visit: Visit) -> Panel:
    from trainer.panels.daily import DailyPanel
    from trainer.practice.daily import Daily

    return DailyPanel(visit, Daily(visit.store, zone=visit.frame.zone))


def _baccjack(visit: Visit) -> Panel:
    from trainer.panels.baccjack import BaccJackPanel

    return BaccJackPanel(visit)


def _progress(visit: Visit) -> Panel:
    from trainer.panels.progress import ProgressPanel

    return ProgressPanel(visit)


TABS = ("Table", "Drill", "Stats", "Daily", "Bacc·Jack", "Help")
_BUILDERS: dict[str, Callable[[Visit], Panel]] = {
    "Table": lambda visit: TablePanel(visit.frame, Sitting(visit.store)),
    "Drill": _drill,
    "Stats": _stats,
    "Daily": _daily,
    "Bacc·Jack": _baccjack,
    "Help": lambda visit: HelpPanel(visit.frame, Sitting(visit.store)),
    "Progress": _progress,
}


def open_page(title: str, visit: Visit) -> Panel | None:
    """The panel, now the frame's current one; or None, with the reason shown on the page."""
    visit.frame.panel = None
    with visit.frame.reporting():
        visit.frame.panel = _BUILDERS[title](visit)
    return visit.frame.panel
