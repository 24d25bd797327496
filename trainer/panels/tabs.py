"""The panels by title. The heavy ones are imported when opened, to keep the first screen light."""

from collections.abc import Callable

from trainer.memory import lasting
from trainer.panels.context import PlayerContext
from trainer.panels.help import HelpPanel
from trainer.panels.table import TablePanel
from trainer.practice.table.session import TableSession
from trainer.store.player_transfer import latest
from trainer.widgets.shell import Panel


def _drill(context: PlayerContext) -> Panel:
    from trainer.panels.drill import DrillPanel
    from trainer.practice.drill.session import DrillSession

    return DrillPanel(context.shell, DrillSession(context.store, zone=context.shell.zone))


def _stats(context: PlayerContext) -> Panel:
    with lasting():
        from trainer.widgets.plot import Plot

        plot = Plot()
        if latest(context.store.database, context.store.player_id, "decisions"):
            plot.prepare()  # the browser digests its script while pandas loads
        from trainer.panels.stats.panel import StatsPanel

    return StatsPanel(context, plot)


def _daily(context: PlayerContext) -> Panel:
    from trainer.panels.daily.panel import DailyPanel
    from trainer.practice.daily.session import DailySession

    return DailyPanel(context, DailySession(context.store, zone=context.shell.zone))


def _baccjack(context: PlayerContext) -> Panel:
    from trainer.panels.baccjack.panel import BaccJackPanel, dealers_quiz

    return BaccJackPanel(context) if context.shell.betting else dealers_quiz(context)


def _progress(context: PlayerContext) -> Panel:
    from trainer.panels.progress import ProgressPanel, StudentProgress

    return StudentProgress(context) if context.in_class else ProgressPanel(context)


def _assignments(context: PlayerContext) -> Panel:
    from trainer.panels.assignments import AssignmentsPanel

    return AssignmentsPanel(context)


def _charts(context: PlayerContext) -> Panel:
    from trainer.panels.charts import ChartsPanel

    return ChartsPanel(context)


def _poll(context: PlayerContext) -> Panel:
    from trainer.panels.poll import PollPanel

    return PollPanel(context)


ASSIGNMENTS, CHARTS = "Assignments", "Charts"  # these get a tab once they are wanted
POLL, PROGRESS = "Poll", "Progress"  # these cover the tabs
TABS = ("Table", "Drill", "Stats", "Daily", "Bacc·Jack", "Help")
_BUILDERS: dict[str, Callable[[PlayerContext], Panel]] = {
    "Table": lambda context: TablePanel(context.shell, TableSession(context.store)),
    "Drill": _drill,
    "Stats": _stats,
    "Daily": _daily,
    "Bacc·Jack": _baccjack,
    "Help": lambda context: HelpPanel(context.shell, TableSession(context.store)),
    PROGRESS: _progress,
    ASSIGNMENTS: _assignments,
    CHARTS: _charts,
    POLL: _poll,
}


def build_page(title: str, context: PlayerContext) -> Panel:
    return _BUILDERS[title](context)
