"""The panels by title, and how each is built."""

from collections.abc import Callable

from trainer.panels.frame import Panel
from trainer.panels.help import HelpPanel
from trainer.panels.table import TablePanel
from trainer.panels.visit import Visit
from trainer.practice.sitting import Sitting

Builder = Callable[[Visit], Panel]


def _stats(visit: Visit) -> Panel:
    from trainer.panels.stats import StatsPanel  # pandas and Plotly stay off the first screen

    return StatsPanel(visit.frame, visit.store)


PAGES: dict[str, Builder] = {
    "Table": lambda visit: TablePanel(visit.frame, Sitting(visit.store)),
    "Stats": _stats,
    "Help": lambda visit: HelpPanel(visit.frame, Sitting(visit.store)),
}


def open_page(build: Builder, visit: Visit) -> Panel | None:
    """The panel, now the frame's current one; or None, with the reason shown on the page."""
    visit.frame.panel = None
    with visit.frame.reporting():
        visit.frame.panel = build(visit)
    return visit.frame.panel
