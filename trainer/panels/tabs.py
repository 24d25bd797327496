"""The panels by title. The heavy ones are imported when opened, to keep the first screen light."""

from collections.abc import Callable

from trainer.memory import lasting
from trainer.panels.context import Visit
from trainer.panels.help import HelpPanel
from trainer.panels.table import TablePanel
from trainer.practice.table.session import Sitting
from trainer.store.player_transfer import latest
from trainer.widgets.shell import Panel


def _drill(visit: Visit) -> Panel:
    from trainer.panels.drill import DrillPanel
    from trainer.practice.drill.session import Drill

    return DrillPanel(visit.frame, Drill(visit.store, zone=visit.frame.zone))


def _stats(visit: Visit) -> Panel:
    with lasting():
        from trainer.widgets.plot import Plot

        plot = Plot()
        if latest(visit.store.database, visit.store.player_id, "decisions"):
            plot.prepare()  # the browser digests its script while pandas loads
        from trainer.panels.stats.panel import StatsPanel

    return StatsPanel(visit, plot)


def _daily(visit: Visit) -> Panel:
    from trainer.panels.daily.panel import DailyPanel
    from trainer.practice.daily.session import Daily

    return DailyPanel(visit, Daily(visit.store, zone=visit.frame.zone))


def _baccjack(visit: Visit) -> Panel:
    from trainer.panels.baccjack.panel import BaccJackPanel, dealers_quiz

    return BaccJackPanel(visit) if visit.frame.betting else dealers_quiz(visit)


def _progress(visit: Visit) -> Panel:
    from trainer.panels.progress import ProgressPanel, StudentProgress

    return StudentProgress(visit) if visit.in_class else ProgressPanel(visit)


def _assignments(visit: Visit) -> Panel:
    from trainer.panels.assignments import AssignmentsPanel

    return AssignmentsPanel(visit)


def _charts(visit: Visit) -> Panel:
    from trainer.panels.charts import ChartsPanel

    return ChartsPanel(visit)


def _poll(visit: Visit) -> Panel:
    from trainer.panels.poll import PollPanel

    return PollPanel(visit)


ASSIGNMENTS, CHARTS = "Assignments", "Charts"  # these get a tab once they are wanted
POLL, PROGRESS = "Poll", "Progress"  # these cover the tabs
TABS = ("Table", "Drill", "Stats", "Daily", "Bacc·Jack", "Help")
_BUILDERS: dict[str, Callable[[Visit], Panel]] = {
    "Table": lambda visit: TablePanel(visit.frame, Sitting(visit.store)),
    "Drill": _drill,
    "Stats": _stats,
    "Daily": _daily,
    "Bacc·Jack": _baccjack,
    "Help": lambda visit: HelpPanel(visit.frame, Sitting(visit.store)),
    PROGRESS: _progress,
    ASSIGNMENTS: _assignments,
    CHARTS: _charts,
    POLL: _poll,
}


def build_page(title: str, visit: Visit) -> Panel:
    return _BUILDERS[title](visit)
