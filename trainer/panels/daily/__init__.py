"""The Daily tab."""

from trainer.panels.context import PlayerContext
from trainer.panels.daily.panel import DailyPanel
from trainer.practice.daily.session import DailySession
from trainer.widgets.panel import Panel


def build(context: PlayerContext) -> Panel:
    return DailyPanel(context, DailySession(context.store, zone=context.shell.zone))
